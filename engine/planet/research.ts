import type { Research } from '@shared/domain/company-state';
import type { Dinars } from '@shared/domain/money';
import { clamp } from '../curves';
import { roundAmount } from '../rounding';

export const costOfNextLevel = (level: number): Dinars => 15_000 * (level + 1);

/** A company behind the class learns from the others, and so advances faster. */
export function advanceResearch(before: Research, budget: Dinars, classMeanLevel: number): Research {
  let { level } = before;
  let progress = roundAmount(before.progress + budget * (1 + 0.1 * clamp(classMeanLevel - level, 0, 3)));
  while (progress >= costOfNextLevel(level)) progress -= costOfNextLevel(level++);
  return { level, progress: roundAmount(progress) };
}
