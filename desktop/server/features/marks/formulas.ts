import type { MarkBreakdown, MarkedQuarter } from '@shared/api/schemas/marks';
import { leadScale, untouchedShare, type MarkFormula, type MarkPart } from '@shared/domain/marks';
import { sumOf } from '@shared/domain/mean';
import { standing } from '@engine/curves';

type Gains = Pick<MarkedQuarter, 'gain' | 'untouched'>[];
type ValueMark = Pick<MarkBreakdown, 'earnedValue' | 'bestValue' | 'yardstick'> & { score: number };

/** Gains add up across a reset or a move, so neither wipes out a loss. */
const earnedValueOf = (quarters: Gains, openingValue: number): number =>
  openingValue + sumOf(quarters, ({ gain }) => gain);

/** The gain above the untouched plan's. The first formula has no such plan, and counts all of it. */
export const leadOf = (quarters: Gains): number =>
  sumOf(quarters, ({ gain, untouched }) => gain - (untouched?.gain ?? 0));

function shareOfBest(quarters: Gains, bestLead: number, openingValue: number): ValueMark {
  const [earnedValue, bestValue] = [earnedValueOf(quarters, openingValue), openingValue + bestLead];
  return { earnedValue, bestValue, yardstick: null, score: 100 * standing(earnedValue, 0, bestValue) };
}

/** The first points depend on no other team, so that a strong rival cannot push sound play down. */
function aboveUntouched(quarters: Gains, bestLead: number, openingValue: number): ValueMark {
  const { soundScore, soundPercent, fullPercent } = leadScale;
  const leadAt = (percent: number): number => (quarters.length * openingValue * percent) / 100;
  const [lead, sound, full] = [leadOf(quarters), leadAt(soundPercent), Math.max(bestLead, leadAt(fullPercent))];
  const earnedValue = earnedValueOf(quarters, openingValue);
  const untouchedValue = earnedValue - lead;
  // Without a decision, a lead can only be the work of a bot or of those who ran the company before.
  const decided = quarters.some(({ untouched }) => !untouched?.plan);
  return {
    earnedValue,
    bestValue: untouchedValue + full,
    yardstick: { untouchedValue, soundValue: untouchedValue + sound, decided },
    score: decided ? soundScore * standing(lead, 0, sound) + (100 - soundScore) * standing(lead, sound, full) : 0,
  };
}

/** `bestLead` is that of the best team over the same quarters. */
export const valueMarkers: Record<MarkFormula, (quarters: Gains, bestLead: number, openingValue: number) => ValueMark> =
  {
    1: shareOfBest,
    2: aboveUntouched,
  };

export function quarterScore(
  { figures, attendance, untouched }: MarkedQuarter,
  part: Exclude<MarkPart, 'value'>,
): number {
  if (part === 'attendance') return attendance === 'present' ? 100 * (untouched?.plan ? untouchedShare : 1) : 0;
  return figures[part] * (part === 'forecastAccuracy' && untouched?.forecast ? untouchedShare : 1);
}
