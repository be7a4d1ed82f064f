import type { Offer } from '@shared/domain/company-state';
import type { ProductProfile } from '@shared/domain/settings';
import type { Rules } from '@shared/domain/scenario/rules';
import { operate } from '../company/operations';
import { conditionsUnder } from '../conditions';
import { openingState } from '../opening';
import { starterPlan } from '../plans';

/** What a new company offers if it changes nothing: the yardstick of a first quarter. */
export function starterOffer(rules: Rules, product: ProductProfile): Offer {
  const setting = { rules, quarter: 1, level: 3, adjustment: 0, meanResearchLevel: 0 } as const;
  return operate(openingState(rules), starterPlan({ rules, product }), setting, conditionsUnder([])).offer;
}
