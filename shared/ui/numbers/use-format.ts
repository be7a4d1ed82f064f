import { createContext, useContext, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { FieldUnit } from '@shared/domain/decision-fields';
import type { Language } from '@shared/domain/languages';
import type { MetricUnit } from '@shared/domain/metrics';
import { createFormat, type Format } from '@shared/i18n/numbers-format';

export type Unit = FieldUnit | MetricUnit;

export interface ScreenFormat extends Format {
  /** A value with its unit: 1,200 units, 12.5%, 800 TND. */
  quantity(value: number, unit: Unit, decimals?: number): string;
  /** A signed difference. That of two percentages is in points. */
  change(value: number, unit: Unit): string;
  /** The unit alone, for an axis or the end of a field. Empty for plain counts. */
  unit(unit: Unit): string;
  /** For an axis or a column of bare numbers: Price (TND). */
  labelWithUnit(label: string, unit: Unit): string;
}

/** Provided around a game's screens with its currency code. */
export const CurrencyContext = createContext('TND');

const wordlessUnits: Unit[] = ['count', 'choice', 'rank', 'level'];
const usualDecimals: Partial<Record<Unit, number>> = { points: 1, hours: 1, level: 1 };

/** Formats for the page's language. `currency` is for a screen that lists several games. */
export function useFormat(currency?: string): ScreenFormat {
  const { t, i18n } = useTranslation('numbers');
  const gameCurrency = useContext(CurrencyContext);
  const code = currency ?? gameCurrency;

  return useMemo(() => {
    const format = createFormat(i18n.language as Language, code);

    function write(value: number, unit: Unit, decimals?: number, numbers = format as Format['signed']): string {
      if (unit === 'money') return numbers.money(value, decimals);
      if (unit === 'moneyPerMonth') return t('perMonth', { amount: numbers.money(value, decimals) });
      if (unit === 'percent') return numbers.percent(value, decimals);
      // A company that has not played has no rank, which is stored as 0.
      if (unit === 'rank' && Math.round(value) === 0) return '–';
      const text = numbers.number(value, decimals ?? usualDecimals[unit]);
      if (wordlessUnits.includes(unit)) return text;
      return t(`quantity.${unit}`, { count: Math.abs(Math.round(value)), value: text });
    }

    function nameOf(unit: Unit): string {
      if (unit === 'money' || unit === 'moneyPerMonth') return code;
      if (unit === 'percent') return '%';
      return wordlessUnits.includes(unit) ? '' : t(`unit.${unit}`);
    }

    return {
      ...format,
      quantity: (value, unit, decimals) => write(value, unit, decimals),
      change(value, unit) {
        if (unit === 'rank' || unit === 'score') return format.signed.number(value);
        return write(value, unit === 'percent' ? 'points' : unit, undefined, format.signed);
      },
      unit: nameOf,
      labelWithUnit: (label, unit) => (nameOf(unit) ? `${label} (${nameOf(unit)})` : label),
    };
  }, [t, i18n.language, code]);
}
