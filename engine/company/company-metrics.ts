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
    valeurSociete: toDinars(state.value),
    valueChange: toDinars(state.value - before.value),
    turnover: toDinars(trade.sales),
    recettes: toDinars(income),
    depenses: toDinars(income - journal.result),
    netProfit: toDinars(journal.result),
    liquidites: toDinars(books.cash),
    prixVente: offer.price,
    prixProduit: roundAmount(ratio(toDinars(productionCost), unitsMade)),
    nombreProduitsFabriques: unitsMade,
    nombreProduitStok: goods.unitsInStock,
    nombreProduitVendu: unitsSold,
    budgetRD: decisions.researchBudget,
    budgetPub: decisions.advertising,
    tauxFormation: toPercent(workshop.trainingRate),
    employees: staffing.employees,
    peopleScore: toPercent(scores.people),
    profitScore: toPercent(scores.profit),
    planetScore: toPercent(scores.planet),
    overallScore: toPercent(scores.overall),

    masseSalariale: toDinars(pay.payroll),
    moralOuvrier: toPercent(workshop.morale),
    nombreOuvriersInocupes: workshop.idleWorkers,
    hires: staffing.hires,
    dismissals: staffing.dismissals,
    hiringCost: toDinars(pay.hiring + pay.adaptedPosts),
    coutlicenciement: toDinars(pay.dismissal),
    pourcentageHSOuvrier:
      staffing.employees === 0 ? 0 : toPercent(decisions.overtimeHours / country.labour.weeklyHours),
    overtimeCost: toDinars(pay.overtime),
    variationFormation: toPercent(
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
    productiviteMachine: Math.round(ratio(workshop.capacity, decisions.machines)),
    usureMachine: toPercent(workshop.wear),
    machineInvestment: toDinars(machines.purchase),
    coutMachine: toDinars(machineCost),
    coutReparationMachines: toDinars(machines.repairs),
    coutProduction: toDinars(productionCost),
    coutsMP: toDinars(operations.materials),
    coutsEnergie: toDinars(operations.energy),
    capacitestock: decisions.warehouseCapacity,
    coutStock: toDinars(goods.storage),
    variationStock: goods.unitsInStock - before.plant.unitsInStock,
    produitsPerdus: goods.unitsLost,

    budgetpub: toDinars(state.totals.advertising),
    brand: toPercent(saturation(offer.brand, industry.halfway.brandStock)),
    reputation: toPercent(offer.reputation),
    coutTransport: toDinars(trade.transport),

    perceivedQuality: toPercent(offer.quality),
    defectRate: toPercent(operations.quality.defectRate),
    coutSAV: toDinars(trade.afterSales),
    niveauRD: state.research.level,
    avancementtoursuivant: toPercent(state.research.progress / costOfNextLevel(industry, state.research.level)),
    rdtotalinvestissement: toDinars(state.totals.research),
    recycledPercent: unitsMade === 0 ? 0 : decisions.recycledShare,
    energySaving: toPercent(energySaving(conduct.efficiency)),
    energyUsed: Math.round(energyUsed),
    co2: Math.round(emitted.co2),
    waste: roundToStep(emitted.waste, 10),

    margeCommerciale: toDinars(trade.sales - goods.costOfSales),
    coutsImpots: toDinars(journal.movement(accounts.incomeTax)),
    creancesClients: toDinars(books.dueNextQuarter + books.dueInTwoQuarters),
    creancet1: toDinars(books.dueNextQuarter),
    creancet2: toDinars(books.dueInTwoQuarters),
    loans: toDinars(loans),
    mensualite: toDinars(debt.capital + debt.interest),
    interestRate: toPercent(4 * debt.rate),
    borrowingRoom: toDinars(borrowingRoom(country.bank, books)),
    overdraft: toDinars(overdraft),
    valeurPassif: toDinars(loans + overdraft),
    equity: toDinars(equityOf(books)),
    intangibleValue: toDinars(state.value - equityOf(books)),
    unitCostSold: roundAmount(toDinars(unitCostSold)),
  };
}
