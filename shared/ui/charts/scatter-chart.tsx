import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ChartFrame } from './chart-frame';
import { crowdColour } from './company-colour';
import { Explorer, type Spot } from './explorer';
import { Axes, usePlotArea, valueAxis } from './plot';
import { type ChartItem, singleOut } from './single-out';

export interface ScatterPoint extends ChartItem {
  x: number;
  y: number;
  size?: number;
}

interface Dimension {
  label: string;
  write: (value: number) => string;
}

interface ScatterChartProps {
  title: string;
  points: ScatterPoint[];
  x: Dimension;
  y: Dimension;
  /** What the area of a bubble stands for. */
  size?: Dimension;
}

const mostNamed = 9;

// A number on the reader's own bubble would be taken for their rank.
const markOf = (point: ScatterPoint, index: number): string => (point.highlight ? '★' : String(index + 1));

/** A map of companies on two measures. Named bubbles carry the mark they have in the legend. */
export function ScatterChart({ title, points, x, y, size }: ScatterChartProps): ReactElement {
  const { t } = useTranslation('charts');
  const { area, measure } = usePlotArea(300);
  const { named, crowd } = singleOut(points, mostNamed, (point) => point.size ?? 0);
  const across = valueAxis(
    x.label,
    points.map((point) => point.x),
    [area.left, area.right],
    0.1,
  );
  const up = valueAxis(
    y.label,
    points.map((point) => point.y),
    [area.bottom, area.top],
    0.1,
  );
  const largest = Math.max(...points.map((point) => point.size ?? 0)) || 1;
  const bubbles = [...named, ...crowd].map((point, index) => ({
    point,
    left: across.place(point.x),
    top: up.place(point.y),
    mark: index < named.length ? markOf(point, index) : undefined,
    radius: index < named.length ? Math.max(10, 18 * Math.sqrt((point.size ?? 0) / largest)) : 4,
  }));
  const dimensions = Object.entries({ x, y, ...(size && { size }) }) as ['x' | 'y' | 'size', Dimension][];
  const facts = (point: ScatterPoint) =>
    dimensions.map(([name, { label, write }]) => ({ label, colour: point.colour, value: write(point[name] ?? 0) }));
  const legend = named.map((point, index) => ({
    label: `${markOf(point, index)} · ${point.label}`,
    colour: point.colour,
  }));
  if (crowd.length > 0) legend.push({ label: t('others', { number: crowd.length }), colour: crowdColour });
  const table = () => ({
    columns: [t('name'), ...dimensions.map(([, { label }]) => label)],
    rows: points.map((point) => [point.label, ...facts(point).map((fact) => fact.value)]),
  });

  function locate(spot: Spot): number {
    const gaps = bubbles.map(({ left, top }) => Math.hypot(left - spot.x * area.width, top - spot.y * area.height));
    return gaps.indexOf(Math.min(...gaps));
  }

  function describe(index: number) {
    const { point, left = 0, top = 0 } = bubbles[index] ?? {};
    return { x: left / area.width, y: top / area.height, title: point?.label ?? '', lines: point ? facts(point) : [] };
  }

  // Later shapes cover earlier ones: the crowd goes first and the reader's own company last.
  const layer = ({ point, mark }: (typeof bubbles)[number]): number => (point.highlight ? 2 : mark ? 1 : 0);
  const layered = [...bubbles].sort((a, b) => layer(a) - layer(b));

  return (
    <ChartFrame title={title} legend={legend} table={table} empty={points.length === 0}>
      <div ref={measure}>
        <Explorer label={title} count={bubbles.length} locate={locate} describe={describe}>
          {(active) => (
            <svg className="chart-canvas" viewBox={`0 0 ${area.width} ${area.height}`} aria-hidden>
              <Axes area={area} x={across} y={up} />
              {layered.map(({ point, left, top, mark, radius }) => (
                <g key={point.id} transform={`translate(${left} ${top})`}>
                  <circle
                    className={point.highlight || point === bubbles[active ?? -1]?.point ? 'chart-ring' : 'chart-dot'}
                    r={radius}
                    fill={mark ? point.colour : crowdColour}
                  />
                  <text className="chart-bubble-number" dy="0.35em" textAnchor="middle">
                    {mark}
                  </text>
                </g>
              ))}
            </svg>
          )}
        </Explorer>
      </div>
    </ChartFrame>
  );
}
