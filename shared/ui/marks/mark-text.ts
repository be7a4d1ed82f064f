import { markDecimals } from '@shared/domain/marks';
import { useFormat } from '../numbers/use-format';

/** Writes a mark or a score, always with its decimals, and with `outOf` keeps the fraction in order inside Arabic text. */
export function useMarkText(): (mark: number | null, outOf?: number | string) => string {
  const format = useFormat();
  return (mark, outOf) => {
    if (mark === null) return '–';
    const written = format.fixed(mark, markDecimals);
    return outOf === undefined ? written : `\u2066${written} / ${outOf}\u2069`;
  };
}
