import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { sumOf } from '@shared/domain/mean';
import type { Change } from '@shared/domain/quarter-report';
import { WaterfallChart } from '@shared/ui/charts/waterfall-chart';
import { useFormat } from '@shared/ui/numbers/use-format';

interface BridgeChartProps {
  of: 'profit' | 'demand';
  change: Change<string>;
  title: string;
  from: string;
  to: string;
}

const causesNamed = 4;

/** From one figure to another by its largest causes. The smaller ones share a step, so that it still adds up. */
export function BridgeChart({ of, change, title, from, to }: BridgeChartProps): ReactElement {
  const { t } = useTranslation(['debrief', 'reasons']);
  const format = useFormat();
  const causes = Object.entries(change.parts)
    .map(([reason, value]) => ({ label: t(of === 'profit' ? `reasons:profit.${reason}` : `causes.${reason}`), value }))
    .sort((a, b) => Math.abs(b.value) - Math.abs(a.value));
  const rest = { label: t('otherCauses'), value: sumOf(causes.slice(causesNamed), ({ value }) => value) };
  const writer = of === 'profit' ? 'money' : 'number';
  return (
    <WaterfallChart
      title={title}
      start={{ label: from, value: change.from }}
      steps={[...causes.slice(0, causesNamed), rest]}
      end={{ label: to, value: change.to }}
      valueLabel={format.unit(of === 'profit' ? 'money' : 'units')}
      write={(value) => format[writer](value, 0)}
      writeChange={(value) => format.signed[writer](value, 0)}
    />
  );
}
