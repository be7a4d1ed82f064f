import { markDecimals } from '@shared/domain/marks';
import { useFormat } from '../numbers/use-format';

/** Writes a mark or a score, and with `outOf` keeps the fraction in order inside Arabic text. */
export function useMarkText(): (mark: number | null, outOf?: number) => string {
  const format = useFormat();
  return (mark, outOf) => {
    if (mark === null) return '–';
    const written = format.number(mark, markDecimals);
    return outOf === undefined ? written : `\u2066${written} / ${format.number(outOf, markDecimals)}\u2069`;
  };
}
