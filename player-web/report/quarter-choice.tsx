import { HTMLSelect } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';

/** The quarter that the address asks for; undefined for the latest. */
export const useAskedQuarter = (): number | undefined => Number(useSearchParams()[0].get('quarter')) || undefined;

interface QuarterChoiceProps {
  quarters?: number[];
  shown?: number;
  /** The one shown when the address asks for none. By default, the last. */
  usual?: number;
  labelOf?: (quarter: number) => string;
}

export function QuarterChoice({ quarters = [], shown, usual, labelOf }: QuarterChoiceProps): ReactElement | null {
  const { t } = useTranslation('player-menu');
  const [search, setSearch] = useSearchParams();
  if (quarters.length < 2) return null;
  const unasked = String(usual ?? quarters[quarters.length - 1]);
  const label = labelOf ?? ((number) => t('common:quarterNumber', { number }));
  function choose(quarter: string): void {
    const next = new URLSearchParams(search);
    if (quarter === unasked) next.delete('quarter');
    else next.set('quarter', quarter);
    setSearch(next, { replace: true });
  }
  return (
    <HTMLSelect
      aria-label={t('quarterShown')}
      iconName="caret-down"
      value={shown}
      options={quarters.map((number) => ({ value: number, label: label(number) }))}
      onChange={({ target: { value } }) => choose(value)}
    />
  );
}
