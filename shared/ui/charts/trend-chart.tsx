import { LinePath } from '@visx/shape';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ChartFrame } from './chart-frame';
import { crowdColour } from './company-colour';
import { QuarterPlot } from './quarter-plot';
import { type ChartItem, singleOut } from './single-out';

export interface TrendSeries extends ChartItem {
  /** One for each of the chart's quarters; null where there is none. */
  values: (number | null)[];
}

interface TrendChartProps {
  title: string;
  quarters: number[];
  series: TrendSeries[];
  valueLabel: string;
  write: (value: number) => string;
  fromZero?: boolean;
  height?: number;
  expectedWidth?: number;
}

const dashes = [undefined, '7 3', '2 3', '10 3 2 3', '14 4'];
const mostLines = 8;

export function TrendChart(props: TrendChartProps): ReactElement {
  const { title, quarters, series, valueLabel, write, fromZero, height, expectedWidth } = props;
  const { t } = useTranslation('charts');
  const { named, crowd } = singleOut(series, mostLines, (line) => line.values[quarters.length - 1] ?? -Infinity);
  const lines = named.map((line) => ({
    ...line,
    value: undefined,
    mark: 'line' as const,
    dash: line.highlight ? undefined : dashes[series.indexOf(line) % dashes.length],
  }));
  const others = { label: t('others', { number: crowd.length }), colour: crowdColour, mark: 'line' as const };
  const cell = (value: number | null | undefined): string => (typeof value === 'number' ? write(value) : '–');
  const table = () => ({
    columns: [t('quarter'), ...quarters.map(String)],
    rows: series.map(({ label, values }) => [label, ...values.map(cell)]),
  });
  // The first line goes on top, except in a pair, where it would hide a close rival and shows through its dashes.
  const layered = lines.length > 2 ? [...lines].reverse() : lines;
  const valuesOf = (some: TrendSeries[]) => some.flatMap((line) => line.values).filter((value) => value !== null);
  // One ruined company would flatten all the named lines, so the crowd may run off the bottom, below zero.
  const known = [...valuesOf(named), ...valuesOf(crowd).map((value) => Math.max(0, value))];

  return (
    <ChartFrame
      title={title}
      legend={crowd.length > 0 ? [...lines, others] : lines}
      table={table}
      empty={!known.length}
    >
      <QuarterPlot
        {...{ title, quarters, valueLabel, height, expectedWidth }}
        values={fromZero ? [0, ...known] : known}
        linesAt={(index) => lines.map((line) => ({ ...line, value: cell(line.values[index]) }))}
      >
        {(x, y, area) => {
          const path = {
            x: (_: number | null, index: number) => x.place(index),
            y: (value: number | null) => y.place(value ?? 0),
            defined: (value: number | null) => value !== null,
            strokeLinejoin: 'round' as const,
          };
          return (
            <>
              <svg height={area.bottom}>
                {crowd.map(({ id, values }) => (
                  <LinePath key={id} data={values} {...path} stroke={crowdColour} strokeOpacity={0.4} />
                ))}
              </svg>
              {layered.map(({ id, values, colour, dash, highlight }) => (
                <g key={id} fill={colour}>
                  <LinePath
                    data={values}
                    {...path}
                    stroke={colour}
                    strokeWidth={highlight ? 4 : 2}
                    strokeDasharray={dash}
                  />
                  {values.map(
                    (value, index) =>
                      value !== null &&
                      (x.slot > 28 || index === values.length - 1) && (
                        <circle
                          key={index}
                          className="chart-dot"
                          cx={x.place(index)}
                          cy={y.place(value)}
                          r={highlight ? 5 : 4}
                        />
                      ),
                  )}
                </g>
              ))}
            </>
          );
        }}
      </QuarterPlot>
    </ChartFrame>
  );
}
