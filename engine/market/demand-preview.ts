import { fieldLimits } from '@shared/domain/decision-fields';
import type { Dinars } from '@shared/domain/money';
import type { ProductProfile } from '@shared/domain/scenario';
import { appealsOf } from './attraction';
import { clearMarket } from './clearing';
import { usualTastes } from './segments';
import { starterOffer } from './starter-offer';

/** Demand per company, in a class where everybody makes the starter plan's offer. */
export interface DemandCurve {
  overTime: { quarter: number; demand: number }[];
  /** In the first quarter, with the whole class at that price. */
  byPrice: { price: Dinars; demand: number }[];
}

const priceStep = 5;

export function demandCurve(product: ProductProfile, quarters: number): DemandCurve {
  const offer = starterOffer(product);
  const demandAt = (quarter: number, price: Dinars) => {
    const stalls = appealsOf([{ ...offer, price }]).map((appeal) => ({ appeal, luck: 1, unitsAvailable: Infinity }));
    return clearMarket(usualTastes(product, quarter), stalls)[0]?.demand ?? 0;
  };
  const { min, max } = fieldLimits('price', product);
  const prices = Array.from({ length: (max - min) / priceStep + 1 }, (_, step) => min + step * priceStep);
  return {
    overTime: Array.from({ length: quarters }, (_, past) => ({
      quarter: past + 1,
      demand: demandAt(past + 1, offer.price),
    })),
    byPrice: prices.map((price) => ({ price, demand: demandAt(1, price) })),
  };
}
