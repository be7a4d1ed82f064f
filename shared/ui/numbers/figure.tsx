import { memo, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type MetricId, metrics } from '@shared/domain/metrics';
import { useExplanation } from '../rules/use-explanation';
import { Change } from './change';
import { Term } from './term';
import { useFormat } from './use-format';

interface FigureProps {
  metric: MetricId;
  value: number;
  /** Last quarter's value, to show the change. */
  previous?: number;
  /** Replaces the written value, for instance by a counter. */
  children?: ReactNode;
}

/** Memoised, since a decision screen draws ten at every keystroke. */
export const Figure = memo(function Figure({ metric, value, previous, children }: FigureProps): ReactElement {
  const { t } = useTranslation('metrics');
  const format = useFormat();
  const explain = useExplanation();
  const { unit, higherIsBetter } = metrics[metric];
  // Rank 0 means not ranked yet.
  const comparable = previous !== undefined && (unit !== 'rank' || previous > 0);
  // Beside an amount written without decimals, a change needs none either.
  const rounded = (change: number): number =>
    unit === 'money' && Math.abs(value) >= 1000 ? Math.round(change) : change;
  return (
    <div className="metric" data-metric={metric}>
      <Term label={t(`${metric}.label`)} help={explain(`metrics:${metric}.definition`)} />
      <strong className="metric-value">{children ?? format.quantity(value, unit)}</strong>
      {comparable && <Change by={rounded(value - previous)} unit={unit} higherIsBetter={higherIsBetter} />}
    </div>
  );
});

interface FigureGridProps<Id extends MetricId> {
  ids: readonly Id[];
  values: Record<Id, number>;
  previous?: Record<Id, number> | null;
}

export function FigureGrid<Id extends MetricId>({ ids, values, previous }: FigureGridProps<Id>): ReactElement {
  return (
    <div className="metric-grid">
      {ids.map((id) => (
        <Figure key={id} metric={id} value={values[id]} previous={previous?.[id]} />
      ))}
    </div>
  );
}
