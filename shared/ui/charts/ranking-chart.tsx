import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { BarRows } from './bar-rows';
import { ChartFrame } from './chart-frame';
import { type ChartItem, singleOut } from './single-out';

export interface RankedItem extends ChartItem {
  value: number;
  /** By default its place by value, with ties sharing one. */
  rank?: number;
}

interface RankingChartProps {
  title: string;
  items: RankedItem[];
  valueLabel: string;
  write: (value: number) => string;
  /** How many bars to draw beside the highlighted ones. The table always has everybody. */
  most?: number;
}

export function RankingChart({ title, items, valueLabel, write, most = 10 }: RankingChartProps): ReactElement {
  const { t } = useTranslation('charts');
  const sorted = [...items].sort((a, b) => b.value - a.value);
  const places = new Map(sorted.map(({ value }, index) => [value, index + 1] as const).reverse());
  const rankOf = (item: RankedItem): string => String(item.rank ?? places.get(item.value));
  const { named, crowd } = singleOut(items, most, (item) => item.value);
  const rows = named.map((item) => ({
    ...item,
    from: 0,
    to: item.value,
    text: write(item.value),
    badge: rankOf(item),
  }));
  const table = () => ({
    columns: [t('name'), t('rank'), valueLabel],
    rows: sorted.map((item) => [item.label, rankOf(item), write(item.value)]),
  });

  return (
    <ChartFrame title={title} table={table} empty={items.length === 0}>
      <BarRows title={title} valueLabel={valueLabel} rows={rows} />
      {crowd.length > 0 && <p className="chart-note">{t('moreInTable', { number: crowd.length })}</p>}
    </ChartFrame>
  );
}
