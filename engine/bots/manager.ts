import type { CompanyState, PublicContext } from '@shared/domain/company-state';
import type { Decisions } from '@shared/domain/decision-fields';
import type { Dinars } from '@shared/domain/money';
import { carriedOver } from '../company/lasting-stocks';
import { conditionsUnder } from '../conditions';
import { clamp } from '../curves';
import { nearestLegal, nearestLegalValue } from '../legal-decisions';
import { marketScale } from '../market/market-path';
import { trainingRate } from '../people/training';
import { withNeutralRule } from '../plans';
import { fund, withPrudentFinancing } from '../profit/funding';
import { workersPerMachine } from '../profit/machines';
import { outputPerWorker, setUpWorkshop } from '../profit/workshop';
import { roundToStep } from '../rounding';
import type { Rivals } from './rivals';
import type { Strategy } from './strategy';

/** A player's rules of thumb. None of them comes from the market's hidden coefficients. */
const assumedElasticity = 4;
const usualClassPrice: Dinars = 108;

function outputPerHead({ workforce, stocks, plant }: CompanyState, overtime: number): number {
  if (workforce.employees === 0) return outputPerWorker(0.68, 0.5, 0.05, overtime);
  const training = trainingRate(stocks.skills, workforce.employees);
  return outputPerWorker(Math.max(0.6, workforce.morale), training, plant.wear, overtime);
}

/** At `price`, in a market of ordinary size. */
function usualDemand(strategy: Strategy, { last }: CompanyState, context: PublicContext, price: Dinars): number {
  if (!last) return strategy.volume * strategy.start;
  const seen =
    (last.demand * (last.offer.price / price) ** assumedElasticity) / marketScale(context.product, context.quarter - 1);
  return strategy.volume + strategy.trust * (seen - strategy.volume);
}

function budget(percent: number, sales: Dinars, stock: Dinars, carried: number, catchUp: number): Dinars {
  const cruising = (percent / 100) * sales;
  const lag = carried * (cruising / (1 - carried) - stock);
  return Math.round(cruising + catchUp * Math.max(-cruising, lag));
}

function headcount(strategy: Strategy, state: CompanyState, demand: number): number {
  const { employees } = state.workforce;
  const wanted = demand / outputPerHead(state, strategy.overtime);
  if (employees === 0) return Math.round(wanted);
  // Dismissals are dear, so only a clear surplus of staff leads to any.
  const target = wanted > employees ? wanted : Math.min(employees, 1.2 * wanted);
  return Math.round(employees + strategy.agility * (target - employees));
}

function draft(strategy: Strategy, state: CompanyState, price: Dinars, demand: number, employees: number): Decisions {
  const { stocks } = state;
  const { catchUp } = strategy;
  const sales = price * demand;
  const machines = Math.max(1, Math.round(employees / workersPerMachine + 0.1));
  return {
    employees: Math.min(employees, workersPerMachine * machines),
    womenSalary: Math.round(strategy.salary),
    menSalary: Math.round(strategy.salary),
    trainingBudget: budget(strategy.training, sales, stocks.skills, carriedOver.skills, catchUp),
    overtimeHours: strategy.overtime,
    regionalInvestment: budget(strategy.regional, sales, stocks.regional, carriedOver.regional, catchUp),
    womenShare: 50,
    disabledShare: strategy.disabledShare,
    production: demand * (1 + strategy.buffer) - state.plant.unitsInStock,
    maintenanceBudget: Math.round((strategy.maintenance / 100) * sales),
    machines: machines === state.plant.machines - 1 ? state.plant.machines : machines,
    warehouseCapacity: strategy.warehouse * demand,
    price,
    salesForecast: demand,
    advertising: budget(strategy.advertising, sales, stocks.brand, carriedOver.brand, catchUp),
    salesForce: Math.round((strategy.salesForce / 100) * sales),
    newLoan: 0,
    earlyRepayment: 0,
    customerCreditDays: strategy.creditDays,
    qualityBudget: budget(strategy.quality, sales, stocks.quality, carriedOver.quality, catchUp),
    recycledShare: strategy.recycledShare,
    researchBudget: budget(strategy.research, sales, stocks.research, carriedOver.research, catchUp),
    efficiencyBudget: budget(strategy.efficiency, sales, stocks.efficiency, carriedOver.efficiency, catchUp),
    marketStudy: 0,
  };
}

/** Sizes the company for the demand it expects, funds the plan, then prices to sell what it can make. */
export function manage(strategy: Strategy, state: CompanyState, context: PublicContext, rivals: Rivals): Decisions {
  const { product, quarter, level } = context;
  const conditions = conditionsUnder(context.events);
  const classDrift = rivals.meanPrice === 0 ? 0 : clamp(rivals.meanPrice - usualClassPrice, -15, 15);
  const listPrice = strategy.price + strategy.following * classDrift;
  const usual = usualDemand(strategy, state, context, listPrice);
  const scale = marketScale(product, quarter);
  const demand = Math.max(1, usual * scale * conditions.demand);
  const employees = headcount(strategy, state, (usual * (scale + marketScale(product, quarter + 1))) / 2);

  const wished = withNeutralRule(nearestLegal(draft(strategy, state, listPrice, demand, employees), product), level);
  const workshop = setUpWorkshop(state, wished, conditions);
  const { decisions, share } = fund(state, withPrudentFinancing(state, wished, workshop), workshop);
  const capacity = share === 1 ? workshop.capacity : decisions.production;

  const { unitsInStock } = state.plant;
  const tension = clamp((demand * (1 + strategy.buffer)) / Math.max(1, capacity + unitsInStock), 0.7, 2);
  decisions.price = nearestLegalValue('price', roundToStep(listPrice * tension ** strategy.priceResponse, 10), product);
  const expected = demand * (listPrice / decisions.price) ** assumedElasticity;
  const needed = Math.min(capacity, expected * (1 + strategy.buffer) - unitsInStock);
  decisions.production = nearestLegalValue('production', needed, product);
  decisions.salesForecast = nearestLegalValue('salesForecast', expected, product);
  return decisions;
}
