import type { CompanyState, MarketOffer, Offer, PublicContext } from '@shared/domain/company-state';
import type { Decisions } from '@shared/domain/decision-fields';
import type { DemandModel, Estimate } from '@shared/domain/estimate';
import { marketNamed } from '@shared/domain/market-fields';
import { withKey } from '@shared/domain/markets';
import { sumOf } from '@shared/domain/mean';
import { segments } from '@shared/domain/settings';
import type { Rules } from '@shared/domain/scenario/rules';
import { harvestOf, stockToCarry } from '@shared/domain/seasons';
import { warning } from './company/warnings';
import { forecastQuarter, type Forecast } from './forecast';
import { appealIn, appealOf, attraction, type Appeal } from './market/attraction';
import { unitsThatKeep } from './profit/goods';
import { unitsOrdered } from './profit/orders';

/** The logarithm of the range's reach, for an offer like the last one. */
const doubt = 0.17;
/** The doubt added by a move that would multiply demand by e: this game's customers react a little more, or less. */
const doubtOfMoves = 0.1;
/** Below this part of the goods on hand, demand is worth a warning. */
const fewCustomers = 2 / 3;

type Model = Omit<DemandModel, 'anchor'>;
type Crowd = NonNullable<Model['markets']>[number]['segments'];

export const demandAmong = (model: Pick<Model, 'segments'>, crowd: Crowd, appeal: Appeal): number =>
  sumOf(segments, (segment) => {
    const { customers, alternatives } = crowd[segment];
    const own = attraction(model.segments[segment].preferences, appeal);
    return (customers * own) / (own + alternatives);
  });

function furtherDemand(model: Model, offer: MarketOffer, atHome: Appeal, rules: Rules): number {
  const [market, crowd] = [marketNamed(rules, offer.key), withKey(model.markets, offer.key)?.segments];
  return market && crowd ? demandAmong(model, crowd, appealIn(market, offer, atHome, rules)) : 0;
}

/** At home, then in each further market that the offer reaches. */
export function demandByMarket(model: Model, offer: Offer, rules: Rules): number[] {
  const appeal = appealOf(offer, model.rivalsResearch, rules);
  const demands = [demandAmong(model, model.segments, appeal)];
  for (const further of offer.markets ?? []) demands.push(furtherDemand(model, further, appeal, rules));
  return demands;
}

export const totalDemand = (byMarket: number[], ownDemand = 1): number =>
  ownDemand * sumOf(byMarket, (demand) => demand);

/** What a sensible marketing manager would expect of an offer. It runs in the player's browser. */
export function estimateDemand(model: DemandModel, offer: Offer, rules: Rules, ownDemand = 1): Estimate {
  const demand = totalDemand(demandByMarket(model, offer, rules), ownDemand);
  const reach = Math.exp(Math.hypot(doubt, doubtOfMoves * Math.log((demand + 1) / (model.anchor + 1))));
  return { demand: Math.round(demand), low: Math.floor(demand / reach), high: Math.ceil(demand * reach) };
}

export interface Outlook extends Forecast {
  /** Null where the coach has turned it off. */
  estimate: Estimate | null;
  /** The demand that the forecast rests on. */
  demand: number;
  /** The units of the orders that are due, on top of it. */
  ordered: number;
}

/** The forecast that a player sees: at their own sales forecast if they typed one, and otherwise at the estimate. */
export function outlookFor(
  { state, context, demandModel }: { state: CompanyState; context: PublicContext; demandModel: DemandModel | null },
  decisions: Decisions,
  hasOwnForecast: boolean,
): Outlook {
  let estimate = null as Estimate | null;
  let demand = decisions.salesForecast;
  const forecast = forecastQuarter(
    state,
    decisions,
    context,
    (offer, ownDemand) => {
      estimate = demandModel && estimateDemand(demandModel, offer, context.rules, ownDemand);
      if (estimate && !hasOwnForecast) demand = estimate.demand;
      return demand;
    },
    demandModel ? (offer) => demandByMarket(demandModel, offer, context.rules) : undefined,
  );
  const { warnings, metrics } = forecast;
  const ordered = unitsOrdered(state);
  const available = Math.max(0, state.plant.unitsInStock + metrics.unitsMade - ordered);
  const { industry } = context.rules;
  const unsold = estimate ? Math.max(0, available - estimate.low) : 0;
  const atRisk = unsold - Math.min(unitsThatKeep(industry, unsold), metrics.warehouseCapacity);
  if (atRisk > 0 && metrics.unitsLost === 0 && !industry.service) {
    warnings.push(warning(industry.keeping < 1 ? 'goodsMayPerish' : 'stockAtRisk', { lost: atRisk }));
  }
  const sellable = demand * (1 + stockToCarry(industry, context.quarter));
  // Both come first: the other warnings, and the profit, follow from the demand.
  if (sellable < fewCustomers * available) {
    const code = harvestOf(industry, context.quarter) === 0 ? 'slowStock' : 'fewCustomers';
    warnings.unshift(warning(code, { expected: demand, available }));
  }
  if (estimate && (demand < estimate.low || demand > estimate.high)) {
    warnings.unshift(warning('unlikelyForecast', { forecast: demand, low: estimate.low, high: estimate.high }));
  }
  return { ...forecast, estimate, demand, ordered };
}
