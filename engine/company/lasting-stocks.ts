import type { LastingStocks } from '@shared/domain/company-state';
import type { Decisions } from '@shared/domain/decision-fields';
import { roundAmount } from '../rounding';

/** The part of each stock that is left a quarter later. */
export const carriedOver: Record<keyof LastingStocks, number> = {
  brand: 0.75,
  skills: 0.75,
  quality: 0.5,
  research: 0.75,
  efficiency: 0.75,
  regional: 0.75,
};

export function topUpStocks(before: LastingStocks, decisions: Decisions, shareDismissed: number): LastingStocks {
  return {
    brand: roundAmount(carriedOver.brand * before.brand + decisions.advertising),
    skills: roundAmount(carriedOver.skills * before.skills * (1 - shareDismissed) + decisions.trainingBudget),
    quality: roundAmount(carriedOver.quality * before.quality + decisions.qualityBudget),
    research: roundAmount(carriedOver.research * before.research + decisions.researchBudget),
    efficiency: roundAmount(carriedOver.efficiency * before.efficiency + decisions.efficiencyBudget),
    regional: roundAmount(carriedOver.regional * before.regional + decisions.regionalInvestment),
  };
}
