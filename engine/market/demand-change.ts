import type { LastQuarter } from '@shared/domain/company-state';
import { sumOf } from '@shared/domain/mean';
import { demandReasons, type Change, type DemandReason } from '@shared/domain/changes';
import { segments } from '@shared/domain/settings';
import type { Tastes } from '@shared/domain/scenario/market';
import { attraction, customersPerAttraction, productFactor, type Appeal } from './attraction';
import { bySegment, type BySegment } from './segments';

type Demand = Pick<LastQuarter, 'demand' | 'redirected' | 'orders'>;
type Parts = Record<DemandReason, number>;

export interface Comparison {
  then: Appeal;
  now: Appeal;
}

/** The whole class's attraction in each segment, last quarter and now, both to today's customers. */
export interface Field {
  market: BySegment<Tastes>;
  companies: number;
  then: BySegment;
  now: BySegment;
}

/** In a further market, a company may have had no offer then, or have none now. */
export function surveyField(market: BySegment<Tastes>, comparisons: readonly Partial<Comparison>[]): Field {
  const total = (moment: keyof Comparison) =>
    bySegment((segment) =>
      sumOf(comparisons, ({ then, now }) => {
        const appeal = moment === 'then' ? then : now;
        return appeal ? attraction(market[segment], appeal) : 0;
      }),
    );
  return { market, companies: comparisons.length, then: total('then'), now: total('now') };
}

const demandFor = (tastes: Tastes, own: number, rivals: number, companies: number) =>
  own * customersPerAttraction(tastes, (own + Math.max(0, rivals)) / companies);

/** Attraction is a product, so each lever takes the part of the change that its logarithm accounts for. */
function addLevers(parts: Parts, tastes: Tastes, { then, now }: Comparison, unitsPerLog: number): void {
  parts.price += (unitsPerLog * tastes.price * (then.price - now.price)) / tastes.referencePrice;
  parts.brand += unitsPerLog * tastes.brand * (now.brand - then.brand);
  parts.salesForce += unitsPerLog * tastes.salesForce * (now.reach - then.reach);
  parts.credit += unitsPerLog * tastes.credit * (now.credit - then.credit);
  parts.reputation += unitsPerLog * tastes.reputation * (now.reputation - then.reputation);
  const withNewQuality = productFactor(tastes, now.quality, then.lead);
  parts.quality += unitsPerLog * Math.log(withNewQuality / productFactor(tastes, then.quality, then.lead));
  parts.innovation += unitsPerLog * Math.log(productFactor(tastes, now.quality, now.lead) / withNewQuality);
}

export const noCauses = (): Parts => ({
  price: 0,
  brand: 0,
  salesForce: 0,
  quality: 0,
  innovation: 0,
  reputation: 0,
  credit: 0,
  rivals: 0,
  market: 0,
});

/** `market` takes what no offer explains: the trend, the season, events and luck. */
export function explainDemand(
  field: Field,
  comparison: Comparison,
  previous: Demand | null,
  current: Demand,
): Change<DemandReason> {
  const parts = noCauses();
  parts.rivals = current.redirected - (previous?.redirected ?? 0);
  for (const segment of segments) {
    const tastes = field.market[segment];
    const ownThen = attraction(tastes, comparison.then);
    const ownNow = attraction(tastes, comparison.now);
    const rivalsThen = field.then[segment] - ownThen;
    const before = demandFor(tastes, ownThen, rivalsThen, field.companies);
    const afterOwnMoves = demandFor(tastes, ownNow, rivalsThen, field.companies);
    const growth = Math.log(ownNow / ownThen);
    addLevers(parts, tastes, comparison, Math.abs(growth) < 1e-9 ? before : (afterOwnMoves - before) / growth);
    parts.rivals += demandFor(tastes, ownNow, field.now[segment] - ownNow, field.companies) - afterOwnMoves;
  }
  const from = previous?.demand ?? 0;
  let explained = 0;
  for (const reason of demandReasons) explained += parts[reason] = Math.round(parts[reason]) + 0;
  parts.market = current.demand - from - explained;
  const [then, now] = [previous?.orders?.ordered ?? 0, current.orders?.ordered ?? 0];
  return {
    from: from + then,
    to: current.demand + now,
    parts: then + now > 0 ? Object.assign(parts, { orders: now - then }) : parts,
  };
}
