import type { Answers } from '@shared/domain/answers';
import type { CompanyState, Offer } from '@shared/domain/company-state';
import { sumOf } from '@shared/domain/mean';
import type { Amount } from '@shared/domain/money';
import { closeBooks } from './company/closing';
import { operate } from './company/operations';
import { conditionsUnder } from './conditions';
import { appealOf } from './market/attraction';
import { clearingForStandIns, type Stall } from './market/clearing';
import { tastesInGame } from './market/segments';
import { starterPlan } from './plans';
import { companyLuck, type QuarterInput } from './play';
import { chaptersIn } from './story/chapters';

/** A company's real quarter. Its twin is the company that it would be had nobody ever touched a decision. */
export interface Twinned {
  key: number;
  /** As it entered the quarter, and what it answered: some consequences fall on the whole class. */
  state: CompanyState;
  decisions: Answers;
  adjustment: Amount;
  offer: Offer;
  unitsAvailable: number;
}

/**
 * Takes an untouched twin to the quarter's close, in its company's place: the same luck, events and grant,
 * against what the rivals really offered. `companies` is the whole class.
 */
export function twinPlayer(
  input: Omit<QuarterInput, 'companies'>,
  companies: readonly Twinned[],
): (company: Twinned, twin: CompanyState) => CompanyState {
  const { scenario: rules, product, level, meanResearchLevel } = input;
  const conditions = conditionsUnder([...input.announcedEvents, ...input.hiddenEvents]);
  const plan = starterPlan({ rules, product });
  const levels = sumOf(companies, ({ offer }) => offer.researchLevel);
  const chapterOf = chaptersIn(input, companies);
  const stallOf = ({ key, offer: real }: Twinned, offer: Offer, unitsAvailable: number, ownDemand = 1): Stall => ({
    appeal: appealOf(offer, (levels - real.researchLevel) / Math.max(1, companies.length - 1), rules),
    luck: companyLuck(input, key),
    ownDemand,
    unitsAvailable,
  });
  const realStall = (company: Twinned): Stall => stallOf(company, company.offer, company.unitsAvailable);
  const clear = clearingForStandIns(tastesInGame(input, conditions.demand), companies.map(realStall));
  return (company, twin) => {
    const { key, adjustment } = company;
    const chapter = chapterOf({ key, state: twin, decisions: plan });
    const operations = operate(twin, plan, { rules, level, adjustment, meanResearchLevel, ...chapter }, conditions);
    const standIn = stallOf(company, operations.offer, operations.unitsAvailable, operations.conditions.ownDemand);
    return closeBooks(operations, clear(realStall(company), standIn)).state;
  };
}
