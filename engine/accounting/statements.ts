import type { Books } from '@shared/domain/company-state';
import { sumOf } from '@shared/domain/mean';
import { toAmount, type Thousandths } from '@shared/domain/money';
import { lineIds, type LineId, type Statements } from '@shared/domain/statements';
import type { Closing } from '../company/closing';
import { dueWithinAYear, debtOf } from '../profit/loans';
import { accounts, chartOfAccounts } from './accounts';
import { Journal } from './journal';

type Lines = Record<LineId, Thousandths>;

// Copied through JSON so that it is a plain fixed-shape object, which is many times faster to clone.
const blank = JSON.parse(JSON.stringify(Object.fromEntries(lineIds.map((id) => [id, 0])))) as Lines;

function sumIncome(lines: Lines, journal: Journal, costOfSales: Thousandths): void {
  for (const account of chartOfAccounts) {
    if (account.incomeLine !== null) lines[account.incomeLine] -= journal.movement(account);
  }
  lines.costOfGoodsSold = 0 - costOfSales;
  lines.tradingMargin = lines.sales - costOfSales;
  lines.production = lines.sales + lines.stockChange;
  lines.marginOnMaterials = lines.production + lines.materials;
  lines.externalCharges =
    lines.energy +
    lines.training +
    lines.marketing +
    lines.qualityAndResearch +
    lines.regionalDevelopment +
    lines.upkeep +
    lines.logistics +
    lines.afterSales +
    lines.overheads;
  lines.grossValueAdded = lines.marginOnMaterials + lines.operatingGrants + lines.externalCharges;
  lines.grossOperatingSurplus = lines.grossValueAdded + lines.levies + lines.staffCosts;
  lines.operatingResult = lines.grossOperatingSurplus + lines.depreciation + lines.badDebts;
  lines.ordinaryResult = lines.operatingResult + lines.financialCharges + lines.otherGainsAndLosses;
  lines.netResult = lines.ordinaryResult + lines.incomeTax;
}

function sumCashFlow(lines: Lines, journal: Journal, openingCash: Thousandths): void {
  for (const { debit, credit, amount } of journal.entries) {
    if (debit === accounts.cash && credit.cashLine !== null) lines[credit.cashLine] += amount;
    if (credit === accounts.cash && debit.cashLine !== null) lines[debit.cashLine] -= amount;
  }
  lines.operatingCashFlow =
    lines.customerReceipts +
    lines.supplierPayments +
    lines.staffPayments +
    lines.interestPaid +
    lines.taxesPaid +
    lines.otherCashFlows;
  lines.investingCashFlow = lines.machinePurchases + lines.machineSales;
  lines.financingCashFlow = lines.loansReceived + lines.loansRepaid;
  lines.netCashFlow = lines.operatingCashFlow + lines.investingCashFlow + lines.financingCashFlow;
  lines.openingCash = openingCash;
  lines.closingCash = openingCash + lines.netCashFlow;
}

function sumBalanceSheet(lines: Lines, journal: Journal, opening: Books, closing: Books): void {
  lines.machinesAtCost = opening.machinesAtCost + journal.movement(accounts.machines);
  lines.accumulatedDepreciation = journal.movement(accounts.accumulatedDepreciation) - opening.accumulatedDepreciation;
  lines.nonCurrentAssets = lines.machinesAtCost + lines.accumulatedDepreciation;
  lines.inventory = opening.inventory + journal.movement(accounts.inventory);
  lines.receivables = opening.dueNextQuarter + opening.dueInTwoQuarters + journal.movement(accounts.receivables);
  lines.cash = Math.max(0, closing.cash);
  lines.currentAssets = lines.inventory + lines.receivables + lines.cash;
  lines.totalAssets = lines.nonCurrentAssets + lines.currentAssets;

  lines.shareCapital = opening.shareCapital;
  lines.retainedEarnings = opening.retainedEarnings;
  lines.totalEquity = lines.shareCapital + lines.retainedEarnings + lines.netResult;
  lines.shortTermLoans = sumOf(closing.loans, dueWithinAYear);
  lines.longTermLoans = debtOf(opening.loans) + lines.financingCashFlow - lines.shortTermLoans;
  lines.nonCurrentLiabilities = lines.longTermLoans;
  lines.bankOverdraft = Math.max(0, -closing.cash);
  lines.currentLiabilities = lines.shortTermLoans + lines.bankOverdraft;
  lines.totalEquityAndLiabilities = lines.totalEquity + lines.nonCurrentLiabilities + lines.currentLiabilities;
}

/** In place, since it runs for every company and forecast. */
function inCurrency(lines: Record<LineId, number>): Statements {
  for (const id of lineIds) lines[id] = toAmount(lines[id]);
  return lines;
}

/** The statements of books in which nothing has moved. */
export function statementsAtRest(books: Books): Statements {
  const [lines, journal] = [{ ...blank }, new Journal()];
  sumCashFlow(lines, journal, books.cash);
  sumBalanceSheet(lines, journal, books, books);
  return inCurrency(lines);
}

export function drawUpStatements({ operations: { before }, trade, journal, state }: Closing): Statements {
  const lines = { ...blank };
  sumIncome(lines, journal, trade.goods.costOfSales);
  sumCashFlow(lines, journal, before.books.cash);
  sumBalanceSheet(lines, journal, before.books, state.books);
  return inCurrency(lines);
}
