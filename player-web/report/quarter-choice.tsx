import { HTMLSelect } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';

/** The quarter that the address asks for; undefined for the latest. */
export const useAskedQuarter = (): number | undefined => Number(useSearchParams()[0].get('quarter')) || undefined;

export function QuarterChoice({ quarters = [], shown }: { quarters?: number[]; shown?: number }): ReactElement | null {
  const { t } = useTranslation('common');
  const [, setSearch] = useSearchParams();
  if (quarters.length < 2) return null;
  const latest = String(quarters[quarters.length - 1]);
  return (
    <HTMLSelect
      aria-label={t('quarter')}
      iconName="caret-down"
      value={shown}
      options={quarters.map((number) => ({ value: number, label: t('quarterNumber', { number }) }))}
      onChange={({ target: { value } }) => setSearch(value === latest ? {} : { quarter: value }, { replace: true })}
    />
  );
}
