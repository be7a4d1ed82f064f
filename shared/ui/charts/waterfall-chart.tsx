import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type BarRow, BarRows } from './bar-rows';
import { ChartFrame } from './chart-frame';

export interface WaterfallStep {
  label: string;
  value: number;
}

interface WaterfallChartProps {
  title: string;
  start: WaterfallStep;
  /** What each cause added or took away. Those worth nothing are left out. */
  steps: WaterfallStep[];
  end: WaterfallStep;
  valueLabel: string;
  write: (value: number) => string;
  writeChange: (value: number) => string;
}

export function WaterfallChart(props: WaterfallChartProps): ReactElement {
  const { title, start, steps, end, valueLabel, write, writeChange } = props;
  const { t } = useTranslation('charts');
  const total = (id: string, { label, value }: WaterfallStep): BarRow => ({
    id,
    label,
    from: 0,
    to: value,
    text: write(value),
    colour: 'var(--border-strong)',
    highlight: true,
  });

  const rows = [total('start', start)];
  for (const { label, value } of steps.filter((step) => writeChange(step.value) !== writeChange(0))) {
    const from = rows[rows.length - 1]?.to ?? 0;
    const colour = value > 0 ? 'var(--good)' : 'var(--bad)';
    rows.push({ id: rows.length, label, from, to: from + value, text: writeChange(value), colour });
  }
  rows.push(total('end', end));
  const table = () => ({ columns: [t('cause'), valueLabel], rows: rows.map((row) => [row.label, row.text]) });

  return (
    <ChartFrame title={title} table={table} empty={false}>
      <BarRows title={title} valueLabel={valueLabel} rows={rows} />
    </ChartFrame>
  );
}
