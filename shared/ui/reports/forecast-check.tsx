import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { QuarterStory } from '@shared/api/schemas/quarter-story';
import { metrics, type MetricId } from '@shared/domain/metrics';
import { Change } from '../numbers/change';
import { useFormat } from '../numbers/use-format';
import { ComparisonTable } from './comparison-table';

/** What the team expected beside what happened. */
export function ForecastCheck({ story: { result, played, forecast } }: { story: QuarterStory }): ReactElement {
  const { t } = useTranslation(['report', 'metrics']);
  const format = useFormat();
  const expected = Object.entries({ demande: played.salesForecast, ...forecast }) as [MetricId, number][];
  const withUnit = (id: MetricId): string =>
    t(`metrics:${id}.label`) + (metrics[id].unit === 'money' ? ` (${format.currency})` : '');
  const actual = (id: MetricId, value: number): ReactElement => (
    <>
      <strong>{format.number(result[id])}</strong>
      <div>
        <Change by={Math.round(result[id]) - Math.round(value)} unit="count" higherIsBetter />
      </div>
    </>
  );
  return (
    <ComparisonTable
      headers={[t('forecast.expected'), t('forecast.actual')]}
      rows={expected.map(([id, value]) => ({ label: withUnit(id), cells: [format.number(value), actual(id, value)] }))}
    />
  );
}
