import { HTMLSelect } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddressValue } from '@shared/ui/routing/use-address-value';

/** The quarter that the address asks for; undefined for the latest. */
export const useAskedQuarter = (): number | undefined => Number(useAddressValue('quarter')[0]) || undefined;

interface QuarterChoiceProps {
  quarters?: number[];
  shown?: number;
  /** The one shown when the address asks for none. By default, the last. */
  usual?: number;
  labelOf?: (quarter: number) => string;
}

export function QuarterChoice({ quarters = [], shown, usual, labelOf }: QuarterChoiceProps): ReactElement | null {
  const { t } = useTranslation('player-menu');
  const [, ask] = useAddressValue('quarter');
  if (quarters.length < 2) return null;
  const unasked = String(usual ?? quarters[quarters.length - 1]);
  const label = labelOf ?? ((number) => t('common:quarterNumber', { number }));
  return (
    <HTMLSelect
      aria-label={t('quarterShown')}
      iconName="caret-down"
      value={shown}
      options={quarters.map((number) => ({ value: number, label: label(number) }))}
      onChange={({ target: { value } }) => ask(value === unasked ? null : value)}
    />
  );
}
