import { SegmentedControl } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { metrics } from '@shared/domain/metrics';
import { TrendChart } from '@shared/ui/charts/trend-chart';
import { useFormat } from '@shared/ui/numbers/use-format';
import type { MarketProps } from './price-map';

const followed = ['companyValue', 'marketShare', 'price'] as const;

export function Trends({ market: { trends }, rivals }: MarketProps): ReactElement {
  const { t } = useTranslation('competition');
  const format = useFormat();
  const [metric, setMetric] = useState<(typeof followed)[number]>('companyValue');
  const { unit } = metrics[metric];
  const lines = new Map(trends.companies.map((company) => [company.id, company[metric]]));
  return (
    <>
      <TrendChart
        title={t('trends.title')}
        quarters={trends.quarters}
        series={rivals
          .filter(({ id }) => lines.has(id))
          .map((rival) => ({ ...rival, values: lines.get(rival.id) ?? [] }))}
        valueLabel={format.unit(unit)}
        write={(value) => format.quantity(value, unit)}
      />
      <SegmentedControl
        fill
        aria-label={t('trends.title')}
        options={followed.map((value) => ({ value, label: t(`trends.${value}`) }))}
        value={metric}
        onValueChange={(value) => setMetric(value as typeof metric)}
      />
    </>
  );
}
