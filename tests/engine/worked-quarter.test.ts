import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { forecast } from './one-company';

function documentedResults(): Record<string, number> {
  const [, section] = readFileSync('docs/rules.md', 'utf8').split('## A quarter, worked out');
  const rows = section!.matchAll(/^\| (.+?) +\|.*\| +(−?[\d,.]+) \|\r?$/gm);
  return Object.fromEntries(
    [...rows].map(([, line, result]) => [line, Number(result!.replace('−', '-').replaceAll(',', ''))]),
  );
}

test('the quarter worked out in the rules is the one the engine plays', () => {
  const { metrics, statements } = forecast({
    employees: 10,
    womenSalary: 750,
    menSalary: 750,
    womenShare: 50,
    machines: 2,
    production: 1000,
    warehouseCapacity: 200,
    price: 120,
    customerCreditDays: 45,
    trainingBudget: 5000,
    advertising: 4000,
    salesForce: 2000,
    qualityBudget: 4000,
    maintenanceBudget: 0,
    researchBudget: 0,
    efficiencyBudget: 0,
    regionalInvestment: 0,
    recycledShare: 0,
    salesForecast: 900,
  });
  expect({
    'Morale, %': metrics.morale,
    'Training rate, %': metrics.trainingRate,
    'Wear, %': metrics.machineWear,
    'Units made': metrics.unitsMade,
    Sales: statements.sales,
    'Change in finished goods': statements.stockChange,
    Materials: statements.materials,
    Energy: statements.energy,
    Staff: statements.staffCosts,
    Training: statements.training,
    Marketing: statements.marketing,
    'Quality and R&D': statements.qualityAndResearch,
    'Maintenance and repairs': statements.upkeep,
    'Transport and storage': statements.logistics,
    'After-sales': statements.afterSales,
    Overheads: statements.overheads,
    Depreciation: statements.depreciation,
    'Bad debts': statements.badDebts,
    'Result before tax': statements.ordinaryResult,
    Tax: statements.incomeTax,
    'Net result': statements.netResult,
    Receivables: statements.receivables,
    Cash: statements.cash,
    'Total assets': statements.totalAssets,
    Equity: statements.totalEquity,
    'Reputation, %': metrics.reputation,
    'Value of what lasts': metrics.intangibleValue,
    'Company value': metrics.companyValue,
  }).toEqual(documentedResults());
});
