import type { ReactElement } from 'react';
import { Counter } from './counter';
import { Figure } from './figure';
import { useFormat } from './use-format';

const counters = ['cash', 'rank', 'demand', 'marketShare'] as const;
type Performance = Record<(typeof counters)[number], number>;

interface PerformancePanelProps {
  current: Performance;
  previous?: Performance | null;
}

/** Cash, rank, demand and market share. */
export function PerformancePanel({ current, previous }: PerformancePanelProps): ReactElement {
  const format = useFormat();
  const writers: Record<keyof Performance, (value: number) => string> = {
    cash: (value) => `${format.headline(value)}\u00a0${format.currency}`,
    rank: (value) => format.quantity(value, 'rank'),
    demand: format.number,
    marketShare: format.percent,
  };
  return (
    <div className="metric-grid performance-panel">
      {counters.map((id) => (
        <Figure key={id} metric={id} value={current[id]} previous={previous?.[id]}>
          <Counter value={current[id]} from={previous?.[id]} write={writers[id]} />
        </Figure>
      ))}
    </div>
  );
}
