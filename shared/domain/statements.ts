import type { Amount } from './money';

export interface StatementLine<Id extends string = LineId> {
  id: Id;
  /** A subtotal or a total, shown in bold. */
  total: boolean;
}

const line = <Id extends string>(id: Id): StatementLine<Id> => ({ id, total: false });
const total = <Id extends string>(id: Id): StatementLine<Id> => ({ id, total: true });

/** Charges are negative, so each total is the previous total plus the lines between them. */
export const incomeStatementLines = [
  line('sales'),
  line('stockChange'),
  line('operatingGrants'),
  line('materials'),
  line('energy'),
  line('staffCosts'),
  line('training'),
  line('marketing'),
  line('qualityAndResearch'),
  line('regionalDevelopment'),
  line('upkeep'),
  line('logistics'),
  line('afterSales'),
  line('overheads'),
  line('levies'),
  line('depreciation'),
  line('badDebts'),
  total('operatingResult'),
  line('financialCharges'),
  line('otherGainsAndLosses'),
  total('ordinaryResult'),
  line('incomeTax'),
  total('netResult'),
] as const;

/** The Tunisian order. The trading margin stands apart; from `production` on, the lines run as in the income statement. */
export const intermediateBalanceLines = [
  line('sales'),
  line('costOfGoodsSold'),
  total('tradingMargin'),
  line('sales'),
  line('stockChange'),
  total('production'),
  line('materials'),
  total('marginOnMaterials'),
  line('operatingGrants'),
  line('externalCharges'),
  total('grossValueAdded'),
  line('levies'),
  line('staffCosts'),
  total('grossOperatingSurplus'),
  line('depreciation'),
  line('badDebts'),
  line('financialCharges'),
  line('otherGainsAndLosses'),
  total('ordinaryResult'),
  line('incomeTax'),
  total('netResult'),
] as const;

const assetLines = [
  line('machinesAtCost'),
  line('accumulatedDepreciation'),
  total('nonCurrentAssets'),
  line('inventory'),
  line('receivables'),
  line('cash'),
  total('currentAssets'),
  total('totalAssets'),
] as const;

const equityAndLiabilityLines = [
  line('shareCapital'),
  line('retainedEarnings'),
  line('netResult'),
  total('totalEquity'),
  line('longTermLoans'),
  total('nonCurrentLiabilities'),
  line('shortTermLoans'),
  line('bankOverdraft'),
  total('currentLiabilities'),
  total('totalEquityAndLiabilities'),
] as const;

const balanceSheetLines = [...assetLines, ...equityAndLiabilityLines] as const;

/** Money out is negative. Opening and closing cash are net of the overdraft. */
const cashFlowLines = [
  line('customerReceipts'),
  line('supplierPayments'),
  line('staffPayments'),
  line('interestPaid'),
  line('taxesPaid'),
  line('otherCashFlows'),
  total('operatingCashFlow'),
  line('machinePurchases'),
  line('machineSales'),
  total('investingCashFlow'),
  line('loansReceived'),
  line('loansRepaid'),
  total('financingCashFlow'),
  total('netCashFlow'),
  line('openingCash'),
  total('closingCash'),
] as const;

export const statementLines = {
  incomeStatement: incomeStatementLines,
  intermediateBalances: intermediateBalanceLines,
  balanceSheet: balanceSheetLines,
  cashFlow: cashFlowLines,
} as const;
export type StatementId = keyof typeof statementLines;
export type LineId = (typeof statementLines)[StatementId][number]['id'];

/** All four statements in one record: a line that several of them show is stored once. */
export type Statements = Record<LineId, Amount>;

export const lineIds: LineId[] = [
  ...new Set(Object.values(statementLines).flatMap((lines) => lines.map(({ id }) => id))),
];
