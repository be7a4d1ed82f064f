import type { CompanyState, Plant } from '@shared/domain/company-state';
import type { Decisions } from '@shared/domain/decision-fields';
import { toMillimes, type Dinars, type Millimes } from '@shared/domain/money';
import { ratio } from '../curves';

export const machinePrice: Dinars = 30_000;
export const workersPerMachine = 5;

const depreciationRate = 0.04;
const resaleShare = 0.7;
const repairsAtFullWear: Dinars = 2000;

/** New machines dilute the wear of the others. */
export function machineWear(before: Plant, { machines, overtimeHours, maintenanceBudget }: Decisions): number {
  if (machines === 0) return 0;
  const inherited = before.wear * Math.min(1, before.machines / machines);
  const used = inherited + 0.08 * (1 + overtimeHours / 12);
  return Math.min(1, used * Math.exp(-maintenanceBudget / machines / 1000));
}

export interface MachineCosts {
  purchase: Millimes;
  installation: Millimes;
  /** What the machines sold had cost, how far they were depreciated, and what they fetched. */
  soldAtCost: Millimes;
  soldDepreciation: Millimes;
  resale: Millimes;
  depreciation: Millimes;
  repairs: Millimes;
}

export function machineCosts({ plant, books }: CompanyState, machines: number, wear: number): MachineCosts {
  const added = Math.max(0, machines - plant.machines);
  const shareSold = ratio(Math.max(0, plant.machines - machines), plant.machines);
  const purchase = toMillimes(machinePrice * added);
  const soldAtCost = Math.round(books.machinesAtCost * shareSold);
  const soldDepreciation = Math.round(books.accumulatedDepreciation * shareSold);
  const soldBookValue = soldAtCost - soldDepreciation;
  const bookValue = books.machinesAtCost - books.accumulatedDepreciation - soldBookValue + purchase;
  return {
    purchase,
    installation: toMillimes((1000 * added * added) / (plant.machines + 5)),
    soldAtCost,
    soldDepreciation,
    resale: Math.round(resaleShare * soldBookValue),
    depreciation: Math.round(depreciationRate * bookValue),
    repairs: toMillimes(repairsAtFullWear * wear * machines),
  };
}
