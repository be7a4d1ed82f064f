import type { CompanyState } from '@shared/domain/company-state';
import type { Decisions } from '@shared/domain/decision-fields';
import type { Dinars } from '@shared/domain/money';
import { conditionsUnder, type Conditions } from '../conditions';
import { clamp } from '../curves';
import { nearestLegal, nearestLegalValue } from '../legal-decisions';
import { marketScale } from '../market/market-path';
import { withNeutralRule } from '../plans';
import { fund, withPrudentFinancing } from '../profit/funding';
import { setUpWorkshop } from '../profit/workshop';
import { roundToStep } from '../rounding';
import type { BotView } from './bot-view';
import { draftPlan, outputPerHead } from './draft-plan';
import { expectedDemand } from './expected-demand';
import type { Strategy } from './strategy';

const usualClassPrice: Dinars = 108;

function headcountFor(strategy: Strategy, state: CompanyState, demand: number): number {
  const { employees } = state.workforce;
  const wanted = Math.max(10, demand / outputPerHead(state, strategy.overtime));
  if (employees === 0) return Math.round(wanted);
  // Dismissals are dear, so only a clear surplus of staff leads to any.
  const target = wanted > employees ? wanted : Math.min(employees, 1.3 * wanted);
  return Math.round(employees + strategy.agility * (target - employees));
}

/** The plan for the largest company, up to `headcount` people, that can be funded. It produces at capacity. */
function affordablePlan(strategy: Strategy, view: BotView, conditions: Conditions, price: Dinars, headcount: number) {
  const { state, context } = view;
  for (let size = headcount; ;) {
    const draft = nearestLegal(draftPlan(strategy, state, price, size), context.product);
    const plan = withNeutralRule(draft, context.level);
    const workshop = setUpWorkshop(state, plan, conditions);
    const financed = withPrudentFinancing(state, plan, workshop);
    financed.newLoan = nearestLegalValue('newLoan', financed.newLoan * strategy.borrowing, context.product);
    financed.production = workshop.unitsMade;
    const { decisions, share } = fund(state, financed, workshop);
    if (share === 1 || size <= 1) return decisions;
    size = Math.max(1, Math.floor(size * Math.sqrt(share)));
  }
}

/** Sizes the company for the demand it expects, funds the plan, then prices to sell what it can make. */
export function manage(strategy: Strategy, view: BotView): Decisions {
  const { state, context, meanPrice } = view;
  const { product, quarter } = context;
  const { buffer, elasticity } = strategy;
  const conditions = conditionsUnder(context.events);
  const classDrift = meanPrice === 0 ? 0 : clamp(meanPrice - usualClassPrice, -15, 15);
  const listPrice = strategy.price + strategy.following * classDrift;
  const usual = expectedDemand(strategy, view, listPrice);
  const scale = marketScale(product, quarter);
  const headcount = headcountFor(strategy, state, (usual * (scale + marketScale(product, quarter + 1))) / 2);
  const decisions = affordablePlan(strategy, view, conditions, listPrice, headcount);

  const { unitsInStock } = state.plant;
  const demand = usual * scale * conditions.demand;
  const tension = clamp((demand * (1 + buffer)) / Math.max(1, decisions.production + unitsInStock), 0.4, 4);
  const price = roundToStep(listPrice * tension ** (strategy.priceResponse / elasticity), 10);
  decisions.price = nearestLegalValue('price', price, product);
  const expected = demand * (listPrice / decisions.price) ** elasticity;
  const storable = expected + decisions.warehouseCapacity * 0.7 - unitsInStock;
  decisions.production = nearestLegalValue('production', Math.min(decisions.production, storable), product);
  decisions.salesForecast = nearestLegalValue('salesForecast', expected, product);
  return decisions;
}
