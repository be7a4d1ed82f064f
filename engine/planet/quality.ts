import type { Amount } from '@shared/domain/money';
import type { Industry } from '@shared/domain/scenario/industry';
import { saturation } from '../curves';

export interface Quality {
  perceived: number;
  defectRate: number;
}

/** What counts is the effort per unit made lately, so a large plant needs a larger budget. */
export function quality(
  { halfway, qualityBaseVolume }: Industry,
  stock: Amount,
  recentVolume: number,
  morale: number,
): Quality {
  const effort = stock / (recentVolume + qualityBaseVolume);
  return {
    perceived: saturation(effort, halfway.qualityPerUnit),
    defectRate: 0.08 * (1 - morale / 2) * (1 - 0.8 * saturation(effort, halfway.defectsPerUnit)),
  };
}
