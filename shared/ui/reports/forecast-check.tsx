import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { QuarterStory } from '@shared/api/schemas/quarter-story';
import { metrics, type MetricId } from '@shared/domain/metrics';
import { Change } from '../numbers/change';
import { useFormat } from '../numbers/use-format';
import './reports.css';

/** What the team expected beside what happened. */
export function ForecastCheck({ story: { result, played, forecast } }: { story: QuarterStory }): ReactElement {
  const { t } = useTranslation(['report', 'metrics']);
  const format = useFormat();
  const expected = Object.entries({ demande: played.salesForecast, ...forecast }) as [MetricId, number][];
  const withUnit = (id: MetricId): string =>
    t(`metrics:${id}.label`) + (metrics[id].unit === 'money' ? ` (${format.currency})` : '');
  return (
    <table className="table report-figures">
      <thead>
        <tr>
          <td />
          <th scope="col" className="numeric">
            {t('forecast.expected')}
          </th>
          <th scope="col" className="numeric">
            {t('forecast.actual')}
          </th>
        </tr>
      </thead>
      <tbody>
        {expected.map(([id, value]) => (
          <tr key={id}>
            <th scope="row">{withUnit(id)}</th>
            <td className="numeric">{format.number(value)}</td>
            <td className="numeric">
              <strong>{format.number(result[id])}</strong>
              <div>
                <Change by={Math.round(result[id]) - Math.round(value)} unit="count" higherIsBetter />
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
