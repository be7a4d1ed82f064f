import type { Dinars } from '@shared/domain/money';
import { saturation } from '../curves';

export const afterSalesPerDefect: Dinars = 60;

export interface Quality {
  perceived: number;
  defectRate: number;
}

/** What counts is the effort per unit made lately, so a large plant needs a larger budget. */
export function quality(stock: Dinars, recentVolume: number, morale: number): Quality {
  const effort = stock / (recentVolume + 1000);
  return {
    perceived: saturation(effort, 10),
    defectRate: 0.08 * (1 - morale / 2) * (1 - 0.8 * saturation(effort, 2)),
  };
}
