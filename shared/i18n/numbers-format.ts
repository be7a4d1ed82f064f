import { directionOf, type Language } from '@shared/domain/languages';
import type { Notation } from '@shared/domain/scenario/notation';

export interface NumberFormat {
  /** Grouped, with at most `decimals` decimals (default none). */
  number(value: number, decimals?: number): string;
  /** With exactly `decimals` decimals, so that a column lines up. */
  fixed(value: number, decimals: number): string;
  /** Never finer than the currency. By default whole from 1,000 up, and below with two decimals, or a price's. */
  amount(value: number, decimals?: number): string;
  /** An amount with the currency code. */
  money(value: number, decimals?: number): string;
  /** `value` is already in percent: 12.5 gives 12.5%. */
  percent(value: number, decimals?: number): string;
  /** For axes and tight places: 950, 12.5k, 1.2M. */
  compact(value: number): string;
  /** Truncated at the opening capital's third digit: where that is 300,000, 299,999 gives 299k. */
  headline(value: number): string;
  /** As a field shows it for editing: no grouping, no direction marks. */
  editable(value: number): string;
  /** DD/MM/YYYY in the device's time zone; DD.MM.YYYY in German and YYYY/MM/DD in Chinese. */
  date(when: Date | number | string): string;
  time(when: Date | number | string): string;
  dateTime(when: Date | number | string): string;
  /** A countdown: 4:05, or 1:04:05. */
  clock(seconds: number): string;
  /** The two largest units in words: 2 hr 5 min. */
  duration(seconds: number): string;
}

export interface Format extends NumberFormat, Notation {
  /** The same formats with a plus sign on gains. */
  signed: NumberFormat;
}

// Tunisian Arabic groups with a full stop, which a reader of three-decimal dinars would take for millimes.
const numberLocale = (language: Language): string => (language === 'ar' ? 'fr' : language);

/** How a language shortens large figures. Chinese counts in ten thousands, and an Indonesian reads M as a billion. */
type ShortForms = Record<'small' | 'large', { size: number; suffix: string }>;

const byThousands = (thousand: string, million: string): ShortForms => ({
  small: { size: 1000, suffix: thousand },
  large: { size: 1e6, suffix: million },
});

const shortForms: Partial<Record<Language, ShortForms>> = {
  de: byThousands('\u00a0Tsd.', '\u00a0Mio.'),
  es: byThousands('\u00a0mil', '\u00a0M'),
  id: byThousands('\u00a0rb', '\u00a0jt'),
  zh: { small: { size: 1e4, suffix: '万' }, large: { size: 1e8, suffix: '亿' } },
};

const numberFormats = new Map<string, Intl.NumberFormat>();

function intl(locale: string, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = locale + JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale, { numberingSystem: 'latn', ...options });
  numberFormats.set(key, format);
  return format;
}

const twoDigits = (value: number): string => String(value).padStart(2, '0');

function date(language: Language, when: Date | number | string): string {
  const day = new Date(when);
  const parts = [twoDigits(day.getDate()), twoDigits(day.getMonth() + 1), day.getFullYear()];
  return (language === 'zh' ? parts.reverse() : parts).join(language === 'de' ? '.' : '/');
}

function time(when: Date | number | string): string {
  const moment = new Date(when);
  return `${twoDigits(moment.getHours())}:${twoDigits(moment.getMinutes())}`;
}

function splitSeconds(seconds: number): Record<'day' | 'hour' | 'minute' | 'second', number> {
  const total = Math.max(0, Math.ceil(seconds));
  const whole = (size: number): number => Math.floor(total / size);
  return { day: whole(86_400), hour: whole(3600) % 24, minute: whole(60) % 60, second: total % 60 };
}

function clock(seconds: number): string {
  const { day, hour, minute, second } = splitSeconds(seconds);
  const hours = day * 24 + hour;
  return `${hours > 0 ? `${hours}:${twoDigits(minute)}` : minute}:${twoDigits(second)}`;
}

function duration(language: Language, seconds: number): string {
  const parts = Object.entries(splitSeconds(seconds));
  const first = parts.findIndex(([unit, count]) => count > 0 || unit === 'second');
  return parts
    .slice(first, first + 2)
    .filter(([, count], index) => index === 0 || count > 0)
    .map(([unit, count]) => intl(language, { style: 'unit', unit }).format(count))
    .join(' ');
}

function numberFormat(language: Language, notation: Notation, plus: string): NumberFormat {
  const { currency, capital, priceDecimals } = notation;
  const locale = numberLocale(language);
  const { small, large } = shortForms[language] ?? byThousands('k', 'M');
  // Without the isolate, right-to-left text moves a minus sign to the far side of its digits.
  const isolate = (text: string): string => (directionOf(language) === 'rtl' ? `\u2066${text}\u2069` : text);

  function write(
    value: number,
    decimals: number,
    { suffix = '', fewest = 0, style = 'decimal' as 'decimal' | 'percent' } = {},
  ) {
    const size = Math.abs(style === 'percent' ? value / 100 : value);
    const digits = intl(locale, { style, minimumFractionDigits: fewest, maximumFractionDigits: decimals }).format(size);
    const sign = !/[1-9]/.test(digits) ? '' : value < 0 ? '−' : plus;
    return isolate(sign + digits + suffix);
  }

  // Three decimals would read as thousands beside a larger amount.
  const amount = (value: number, decimals = Math.abs(value) < 1000 ? Math.max(2, priceDecimals) : 0): string =>
    write(value, Math.min(decimals, notation.decimals));

  return {
    number: (value, decimals = 0) => write(value, decimals),
    fixed: (value, decimals) => write(value, decimals, { fewest: decimals }),
    amount,
    money: (value, decimals) => `${amount(value, decimals)}\u00a0${currency}`,
    percent: (value, decimals = 1) => write(value, decimals, { style: 'percent' }),
    compact(value) {
      const size = Math.abs(value);
      if (size >= large.size - small.size / 2) return write(value / large.size, 2, { suffix: large.suffix });
      if (size >= small.size)
        return write(value / small.size, size < 100 * small.size ? 1 : 0, { suffix: small.suffix });
      return write(value, size < 10 ? 2 : 1);
    },
    headline(value) {
      const step = 10 ** Math.max(0, String(Math.trunc(capital)).length - 3);
      const { size, suffix } = [large, small].find((form) => capital >= form.size) ?? { size: 1, suffix: '' };
      return write((Math.trunc(value / step) * step) / size, 2, { suffix });
    },
    editable: (value) => intl(locale, { useGrouping: false, maximumFractionDigits: 6 }).format(value + 0),
    date: (when) => date(language, when),
    time,
    dateTime: (when) => isolate(`${date(language, when)} ${time(when)}`),
    clock,
    duration: (seconds) => duration(language, seconds),
  };
}

export const createFormat = (language: Language, notation: Notation): Format => ({
  ...numberFormat(language, notation, ''),
  signed: numberFormat(language, notation, '+'),
  ...notation,
});
