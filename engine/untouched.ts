import type { CompanyState, Offer } from '@shared/domain/company-state';
import { sumOf } from '@shared/domain/mean';
import type { Amount } from '@shared/domain/money';
import { closeBooks } from './company/closing';
import { operate } from './company/operations';
import { conditionsUnder } from './conditions';
import { appealOf } from './market/attraction';
import { clearForStandIns } from './market/clearing';
import { tastesInGame } from './market/segments';
import { starterPlan } from './plans';
import { companyLuck, type QuarterInput } from './play';
import { zip } from './zip';

/** A company's real quarter, beside the company that it would be had nobody ever touched a decision. */
export interface Twinned {
  key: number;
  adjustment: Amount;
  offer: Offer;
  unitsAvailable: number;
  untouched: CompanyState;
}

/**
 * Each untouched company at the quarter's close, had it played in its twin's place: the same luck, events and
 * grant, against what the rivals really offered. `companies` is the whole class.
 */
export function playUntouched(input: Omit<QuarterInput, 'companies'>, companies: readonly Twinned[]): CompanyState[] {
  const { scenario: rules, product, quarter, level, meanResearchLevel } = input;
  const conditions = conditionsUnder([...input.announcedEvents, ...input.hiddenEvents]);
  const plan = starterPlan({ rules, product });
  const levels = sumOf(companies, ({ offer }) => offer.researchLevel);
  const places = companies.map(({ key, adjustment, offer, unitsAvailable, untouched }) => {
    const operations = operate(untouched, plan, { rules, quarter, level, adjustment, meanResearchLevel }, conditions);
    const rivalsResearch = (levels - offer.researchLevel) / Math.max(1, companies.length - 1);
    const luck = companyLuck(input, key);
    return {
      operations,
      stall: { appeal: appealOf(offer, rivalsResearch, rules), luck, unitsAvailable },
      standIn: {
        appeal: appealOf(operations.offer, rivalsResearch, rules),
        luck,
        unitsAvailable: operations.unitsAvailable,
      },
    };
  });
  const outcomes = clearForStandIns(tastesInGame(input, conditions.demand), places);
  return zip(places, outcomes, ({ operations }, outcome) => closeBooks(operations, outcome).state);
}
