import { arc, pie } from '@visx/shape';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { sumOf } from '@shared/domain/mean';
import { useFormat } from '../numbers/use-format';
import { ChartFrame } from './chart-frame';
import { crowdColour } from './company-colour';
import { Explorer, type Spot } from './explorer';
import { type ChartItem, singleOut } from './single-out';

export interface PieSlice extends ChartItem {
  value: number;
}

interface PieChartProps {
  title: string;
  slices: PieSlice[];
  valueLabel: string;
}

const mostSlices = 9;
const sum = (slices: PieSlice[]): number => sumOf(slices, (slice) => slice.value);

/** Shows each slice as its share of the whole, so values may be units or percentages. */
export function PieChart({ title, slices, valueLabel }: PieChartProps): ReactElement {
  const { t } = useTranslation('charts');
  const format = useFormat();
  const whole = sum(slices);
  const share = (slice: PieSlice): string => format.percent((slice.value / whole) * 100);
  const { named, crowd } = singleOut(slices, mostSlices, (slice) => slice.value);
  const others = { id: 'others', label: t('others', { number: crowd.length }), colour: crowdColour, value: sum(crowd) };
  const shown: PieSlice[] = crowd.length > 0 ? [...named, others] : named;
  const legend = shown.map((slice) => ({ ...slice, value: share(slice) }));
  const wedges = pie<PieSlice>({ value: (slice) => slice.value, sort: null, sortValues: null })(shown);
  const table = () => ({
    columns: [t('name'), valueLabel],
    rows: [...named, ...crowd].map((slice) => [slice.label, share(slice)]),
  });

  function locate({ x, y }: Spot): number {
    const angle = Math.PI - Math.atan2(x - 0.5, y - 0.5);
    return wedges.findIndex((wedge) => angle <= wedge.endAngle);
  }

  return (
    <ChartFrame title={title} legend={legend} table={table} empty={!(whole > 0)}>
      <div className="chart-pie">
        <Explorer
          label={title}
          count={shown.length}
          locate={locate}
          describe={(index) => ({ x: 0.5, y: 0.3, title: valueLabel, lines: legend.slice(index, index + 1) })}
        >
          {(active) => (
            <svg className="chart-canvas" viewBox="-100 -100 200 200" aria-hidden>
              {wedges.map((wedge, index) => {
                const outerRadius = index === active || wedge.data.highlight ? 99 : 92;
                const path = arc<typeof wedge>({ innerRadius: 52, outerRadius, cornerRadius: 3 })(wedge);
                return <path key={wedge.data.id} className="chart-dot" d={path ?? ''} fill={wedge.data.colour} />;
              })}
            </svg>
          )}
        </Explorer>
      </div>
    </ChartFrame>
  );
}
