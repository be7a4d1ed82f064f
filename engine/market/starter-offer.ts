import type { Offer } from '@shared/domain/company-state';
import type { ProductProfile } from '@shared/domain/scenario';
import { operate } from '../company/operations';
import { conditionsUnder } from '../conditions';
import { openingState } from '../opening';
import { starterPlan } from '../plans';

/** What a new company offers if it changes nothing: the yardstick of a first quarter. */
export function starterOffer(product: ProductProfile): Offer {
  const setting = { level: 3, adjustment: 0, meanResearchLevel: 0 } as const;
  return operate(openingState(), starterPlan(product, setting.level), setting, conditionsUnder([])).offer;
}
