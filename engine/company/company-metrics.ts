import type { CompanyMetrics } from '@shared/domain/metrics';
import { toDinars, toMillimes } from '@shared/domain/money';
import type { Criteria } from '@shared/domain/settings';
import { accounts } from '../accounting/accounts';
import { ratio, saturation } from '../curves';
import { minimumTraining, trainingRate } from '../people/training';
import { energySaving, footprint } from '../planet/footprint';
import { costOfNextLevel } from '../planet/research';
import { borrowingRoom, debtOf, equityOf } from '../profit/loans';
import { roundAmount, roundToStep, toPercent } from '../rounding';
import type { Closing } from './closing';
import { score } from './scores';

export function measureCompany(closing: Closing, criteria: Criteria): CompanyMetrics {
  const { operations, trade, journal, state } = closing;
  const { before, workshop, machines, debt, conduct, offer, energyUsed } = operations;
  const { decisions } = operations.funded;
  const { staffing, pay, unitsMade } = workshop;
  const { books } = state;
  const { country, industry } = operations.rules;
  const { goods, unitsSold, deliveries } = trade;

  const income = trade.sales - journal.movement(accounts.regionalGrant) + Math.max(0, operations.adjustment);
  const machineCost = machines.depreciation + machines.installation + toMillimes(decisions.maintenanceBudget);
  const workshopCost = pay.payroll + machineCost + machines.repairs;
  const productionCost = operations.materials + operations.energy + workshopCost;
  // Stock bore its wages in the quarter that made it, so units sold from it share this quarter's, not add to them.
  const unitCostSold = unitsSold && goods.costOfSales / unitsSold + workshopCost / Math.max(unitsMade, unitsSold);
  const loans = debtOf(books.loans);
  const overdraft = Math.max(0, -books.cash);
  const unitsScrapped = goods.unitsLost + unitsSold * operations.quality.defectRate;
  const emitted = footprint(industry.footprint, {
    unitsMade,
    recycled: decisions.recycledShare / 100,
    energyUsed,
    deliveries,
    unitsScrapped,
  });
  const scores = score(closing, emitted, criteria);
  return {
    companyValue: toDinars(state.value),
    valueChange: toDinars(state.value - before.value),
    turnover: toDinars(trade.sales),
    revenue: toDinars(income),
    expenses: toDinars(income - journal.result),
    netProfit: toDinars(journal.result),
    cash: toDinars(books.cash),
    price: offer.price,
    unitCost: roundAmount(ratio(toDinars(productionCost), unitsMade)),
    unitsMade,
    unitsInStock: goods.unitsInStock,
    unitsSold,
    researchSpending: decisions.researchBudget,
    advertisingSpending: decisions.advertising,
    trainingRate: toPercent(workshop.trainingRate),
    employees: staffing.employees,
    peopleScore: toPercent(scores.people),
    profitScore: toPercent(scores.profit),
    planetScore: toPercent(scores.planet),
    overallScore: toPercent(scores.overall),

    payroll: toDinars(pay.payroll),
    morale: toPercent(workshop.morale),
    idleWorkers: workshop.idleWorkers,
    hires: staffing.hires,
    dismissals: staffing.dismissals,
    hiringCost: toDinars(pay.hiring + pay.adaptedPosts),
    dismissalCost: toDinars(pay.dismissal),
    overtimeRate: staffing.employees === 0 ? 0 : toPercent(decisions.overtimeHours / country.labour.weeklyHours),
    overtimeCost: toDinars(pay.overtime),
    trainingRateChange: toPercent(
      workshop.trainingRate - trainingRate(industry, before.stocks.skills, before.workforce.employees),
    ),
    minimumTraining: Math.ceil(minimumTraining(before, staffing)),
    meanSalary: state.workforce.meanSalary,
    payGap: toPercent(pay.gap),
    womenPercent: toPercent(ratio(staffing.women, staffing.employees)),
    menPercent: toPercent(ratio(staffing.employees - staffing.women, staffing.employees)),
    disabledPercent: toPercent(ratio(staffing.disabled, staffing.employees)),
    socialPenalties: toDinars(pay.gapFine + pay.disabilityLevy),
    regionalSpending: decisions.regionalInvestment,
    regionalTotal: toDinars(state.totals.regional),
    regionalImpact: toPercent(conduct.regionalImpact),

    capacity: workshop.capacity,
    machines: decisions.machines,
    machineProductivity: Math.round(ratio(workshop.capacity, decisions.machines)),
    machineWear: toPercent(workshop.wear),
    machineInvestment: toDinars(machines.purchase),
    machineCost: toDinars(machineCost),
    repairCost: toDinars(machines.repairs),
    productionCost: toDinars(productionCost),
    materialsCost: toDinars(operations.materials),
    energyCost: toDinars(operations.energy),
    warehouseCapacity: decisions.warehouseCapacity,
    storageCost: toDinars(goods.storage),
    unitsInStockChange: goods.unitsInStock - before.plant.unitsInStock,
    unitsLost: goods.unitsLost,

    advertisingTotal: toDinars(state.totals.advertising),
    brand: toPercent(saturation(offer.brand, industry.halfway.brandStock)),
    reputation: toPercent(offer.reputation),
    transportCost: toDinars(trade.transport),

    perceivedQuality: toPercent(offer.quality),
    defectRate: toPercent(operations.quality.defectRate),
    afterSalesCost: toDinars(trade.afterSales),
    researchLevel: state.research.level,
    researchProgress: toPercent(state.research.progress / costOfNextLevel(industry, state.research.level)),
    researchTotal: toDinars(state.totals.research),
    recycledPercent: unitsMade === 0 ? 0 : decisions.recycledShare,
    energySaving: toPercent(energySaving(conduct.efficiency)),
    energyUsed: Math.round(energyUsed),
    co2: Math.round(emitted.co2),
    waste: roundToStep(emitted.waste, 10),

    tradingMargin: toDinars(trade.sales - goods.costOfSales),
    incomeTax: toDinars(journal.movement(accounts.incomeTax)),
    receivables: toDinars(books.dueNextQuarter + books.dueInTwoQuarters),
    dueNextQuarter: toDinars(books.dueNextQuarter),
    dueInTwoQuarters: toDinars(books.dueInTwoQuarters),
    loans: toDinars(loans),
    loanInstalment: toDinars(debt.capital + debt.interest),
    interestRate: toPercent(4 * debt.rate),
    borrowingRoom: toDinars(borrowingRoom(country.bank, books)),
    overdraft: toDinars(overdraft),
    liabilities: toDinars(loans + overdraft),
    equity: toDinars(equityOf(books)),
    intangibleValue: toDinars(state.value - equityOf(books)),
    unitCostSold: roundAmount(toDinars(unitCostSold)),
  };
}
