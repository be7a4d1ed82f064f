import type { ReactElement } from 'react';

export interface LegendEntry {
  label: string;
  colour: string;
  mark?: 'box' | 'line';
  /** An SVG dash pattern, so that lines differ by more than colour. */
  dash?: string;
  /** What stands for it in the chart, such as a bubble's number. */
  badge?: string;
  value?: string;
}

export function LegendItem({ label, colour, mark = 'box', dash, badge, value }: LegendEntry): ReactElement {
  return (
    <li className="chart-key">
      <svg width={mark === 'line' ? 24 : 12} height={12} aria-hidden>
        {mark === 'line' ? (
          <line x2={24} y1={6} y2={6} stroke={colour} strokeWidth={3} strokeDasharray={dash} />
        ) : (
          <rect width={12} height={12} rx={3} fill={colour} />
        )}
      </svg>
      {badge && <span className="chart-badge">{badge}</span>}
      <bdi>{label}</bdi>
      {value !== undefined && <b>{value}</b>}
    </li>
  );
}

export function ChartLegend({ entries }: { entries: LegendEntry[] }): ReactElement {
  return (
    <ul className="chart-legend">
      {entries.map((entry, index) => (
        <LegendItem key={index} {...entry} />
      ))}
    </ul>
  );
}
