import type { CompanyState } from '@shared/domain/company-state';
import type { Decisions } from '@shared/domain/decision-fields';
import type { Dinars } from '@shared/domain/money';
import { carriedOver } from '../company/lasting-stocks';
import { trainingRate } from '../people/training';
import { workersPerMachine } from '../profit/machines';
import { outputPerWorker } from '../profit/workshop';
import type { Strategy } from './strategy';

/** A rule of thumb for sizing; the workshop's real capacity is worked out afterwards. */
export function outputPerHead({ workforce, stocks, plant }: CompanyState, overtime: number): number {
  if (workforce.employees === 0) return outputPerWorker(0.68, 0.5, 0.05, overtime);
  const training = trainingRate(stocks.skills, workforce.employees);
  return outputPerWorker(Math.max(0.65, workforce.morale), training, plant.wear, overtime);
}

function budget(percent: number, sales: Dinars, stock: Dinars, carried: number, catchUp: number): Dinars {
  const cruising = (percent / 100) * sales;
  const lag = carried * (cruising / (1 - carried) - stock);
  return Math.round(cruising + catchUp * lag);
}

/** A strategy's decisions for a company of about `headcount` people working at full capacity. Not yet legal. */
export function draftPlan(strategy: Strategy, state: CompanyState, price: Dinars, headcount: number): Decisions {
  const { stocks, plant } = state;
  const { catchUp } = strategy;
  const needed = Math.max(1, Math.round(headcount / workersPerMachine + 0.1));
  // Machines resell at a loss, so a spare one is kept.
  const machines = needed < plant.machines ? Math.min(plant.machines, needed + 1) : needed;
  const employees = Math.min(headcount, workersPerMachine * machines);
  const units = employees * outputPerHead(state, strategy.overtime);
  const sales = price * units;
  return {
    employees,
    womenSalary: Math.round(strategy.salary),
    menSalary: Math.round(strategy.salary),
    trainingBudget: budget(strategy.training, sales, stocks.skills, carriedOver.skills, catchUp),
    overtimeHours: strategy.overtime,
    regionalInvestment: budget(strategy.regional, sales, stocks.regional, carriedOver.regional, catchUp),
    womenShare: 50,
    disabledShare: strategy.disabledShare,
    production: 2 * units,
    maintenanceBudget: Math.round((strategy.maintenance / 100) * sales),
    machines,
    warehouseCapacity: strategy.warehouse * units,
    price,
    salesForecast: units,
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
