import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LegendEntry } from './chart-legend';
import { Explorer } from './explorer';
import { Axes, type Axis, type PlotArea, slotAxis, usePlotArea, valueAxis } from './plot';

interface QuarterPlotProps {
  title: string;
  quarters: number[];
  valueLabel: string;
  /** Everything the vertical axis must hold. */
  values: number[];
  height?: number;
  expectedWidth?: number;
  linesAt: (index: number) => LegendEntry[];
  children: (x: Axis & { slot: number }, y: Axis, area: PlotArea) => ReactNode;
}

/** Axes and tooltip for anything drawn quarter by quarter. */
export function QuarterPlot(props: QuarterPlotProps): ReactElement {
  const { title, quarters, valueLabel, values, height = 250, linesAt, children } = props;
  const { t } = useTranslation('charts');
  const { area, measure } = usePlotArea(height, props.expectedWidth);
  const x = slotAxis(t('quarter'), quarters.length, area);
  const y = valueAxis(valueLabel, values, [area.bottom, area.top]);
  const drawing = children(x, y, area);

  return (
    <div ref={measure}>
      <Explorer
        label={title}
        count={quarters.length}
        locate={(spot) => Math.floor((spot.x * area.width - area.left) / x.slot)}
        describe={(index) => ({
          x: x.place(index) / area.width,
          y: 0,
          title: t('quarterNumber', { number: quarters[index] }),
          lines: linesAt(index),
        })}
      >
        {(active) => (
          <svg className="chart-canvas" viewBox={`0 0 ${area.width} ${height}`} aria-hidden>
            {active !== undefined && (
              <rect
                className="chart-cursor"
                x={x.place(active) - x.slot / 2}
                width={x.slot}
                y={area.top}
                height={area.bottom - area.top}
              />
            )}
            <Axes area={area} x={x} y={y} writeX={(index) => String(quarters[index])} />
            {drawing}
          </svg>
        )}
      </Explorer>
    </div>
  );
}
