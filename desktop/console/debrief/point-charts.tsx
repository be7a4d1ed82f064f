import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { PointTrend } from '@shared/api/schemas/debrief';
import type { Pillar } from '@shared/domain/decision-fields';
import { metrics } from '@shared/domain/metrics';
import { quartersUpTo } from '@shared/domain/rounds';
import { ScatterChart } from '@shared/ui/charts/scatter-chart';
import { TrendChart } from '@shared/ui/charts/trend-chart';
import { useFormat } from '@shared/ui/numbers/use-format';
import type { Cast } from './cast';

/** Lines are named for what differs between them, and the title for what they share. */
export function PointTrends({ trends, cast }: { trends: PointTrend[]; cast: Cast }): ReactElement | undefined {
  const { t } = useTranslation(['debrief', 'metrics']);
  const format = useFormat();
  const [first] = trends;
  if (!first) return undefined;
  const { unit } = metrics[first.metric];
  const oneMetric = trends.every(({ metric }) => metric === first.metric);
  const series = trends.map(({ metric, companyId, values }, index) => {
    const company = cast.companies.find(({ id }) => id === companyId);
    const name = oneMetric ? (company?.name ?? t('classMedian')) : t(`metrics:${metric}.label`);
    const colour = company && (oneMetric || index === 0) ? company.colour : 'var(--text)';
    return { id: index, label: name, colour, values, highlight: index === 0 };
  });
  return (
    <TrendChart
      title={oneMetric ? t(`metrics:${first.metric}.label`) : cast.mention(first.companyId)}
      quarters={quartersUpTo(first.values.length)}
      series={series}
      valueLabel={format.unit(unit)}
      write={(value) => format.quantity(value, unit)}
      fromZero={!oneMetric || unit !== 'money'}
      height={275}
    />
  );
}

export function ScoreMap({ pillar, cast }: { pillar: Pillar; cast: Cast }): ReactElement {
  const { t } = useTranslation('metrics');
  const format = useFormat();
  const score = `${pillar}Score` as const;
  return (
    <ScatterChart
      title={t('companyValue.label')}
      points={cast.peers.map((company) => ({ ...company, x: company.scores[score], y: company.value }))}
      x={{ label: t(`${score}.label`), write: format.number }}
      y={{ label: format.currency, write: format.money }}
      height={300}
    />
  );
}
