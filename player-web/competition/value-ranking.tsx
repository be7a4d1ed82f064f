import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { RankingChart } from '@shared/ui/charts/ranking-chart';
import { useFormat } from '@shared/ui/numbers/use-format';
import type { Rival } from './rivals';

export function ValueRanking({ rivals }: { rivals: Rival[] }): ReactElement {
  const { t } = useTranslation('competition');
  const format = useFormat();
  return (
    <RankingChart
      title={t('ranking')}
      items={rivals.map((rival) => ({ ...rival, value: rival.companyValue, rank: rival.rank }))}
      valueLabel={format.unit('money')}
      write={(value) => format.money(Math.round(value))}
    />
  );
}
