import type { CompanyState } from '@shared/domain/company-state';
import { decisionFields, type Decisions } from '@shared/domain/decision-fields';
import { toDinars, toMillimes, type Dinars } from '@shared/domain/money';
import type { Cut } from '@shared/domain/quarter-report';
import { clamp } from '../curves';
import { collect } from './customer-credit';
import { borrowingRoom, debtOf } from './loans';
import { machinePrice } from './machines';
import type { Workshop } from './workshop';

export const overdraftFacility: Dinars = 100_000;
const guaranteedFunds: Dinars = 250_000;
const advanceOnSales = 0.9;
const firstQuarterAdvance: Dinars = 100_000;
const outlayPerUnit: Dinars = 50;

const budgetFields = [
  'trainingBudget',
  'regionalInvestment',
  'maintenanceBudget',
  'advertising',
  'salesForce',
  'qualityBudget',
  'researchBudget',
  'efficiencyBudget',
] as const;
const cutFields = ['employees', 'production', 'machines', ...budgetFields] as const;

/** What the company can lay out before this quarter's customers pay, without a new loan. */
function ownFunds({ books, last }: CompanyState): Dinars {
  const advance = last ? advanceOnSales * toDinars(last.sales) : firstQuarterAdvance;
  return overdraftFacility + toDinars(books.cash + books.dueNextQuarter) + advance;
}

function outlay(state: CompanyState, decisions: Decisions, workshop: Workshop): Dinars {
  let total = toDinars(workshop.pay.payroll) + outlayPerUnit * workshop.unitsMade;
  for (const field of budgetFields) total += decisions[field];
  return total + machinePrice * Math.max(0, decisions.machines - state.plant.machines);
}

/** A rough figure, as a manager would work it out: it supposes that nearly all the quarter's production sells. */
function likelyClosingCash({ books }: CompanyState, decisions: Decisions, workshop: Workshop, spent: Dinars): Dinars {
  const { paidNow } = collect(toMillimes(0.9 * decisions.price * workshop.unitsMade), decisions.customerCreditDays);
  return toDinars(books.cash + books.dueNextQuarter + paidNow - 0.12 * debtOf(books.loans)) - spent;
}

/** Borrows what the plan lacks or what would be overdrawn, and repays from cash that it does not need. */
export function withPrudentFinancing(state: CompanyState, decisions: Decisions, workshop: Workshop): Decisions {
  const { books } = state;
  const spent = outlay(state, decisions, workshop);
  const spare = Math.floor(Math.min(ownFunds(state) - spent, likelyClosingCash(state, decisions, workshop, spent)));
  const room = Math.min(toDinars(borrowingRoom(books)), decisionFields.newLoan.max);
  const repayable = Math.min(toDinars(debtOf(books.loans)), decisionFields.earlyRepayment.max);
  return { ...decisions, newLoan: clamp(-spare, 0, room), earlyRepayment: clamp(spare, 0, repayable) };
}

export interface Funded {
  decisions: Decisions;
  cuts: Cut[];
  /** The part of the planned outlay that could be funded: 1 when nothing was cut. */
  share: number;
}

/** Holds the loans to what the bank allows, then shrinks all spending in proportion to what can be funded. */
export function fund(state: CompanyState, asked: Decisions, workshop: Workshop): Funded {
  const earlyRepayment = Math.min(asked.earlyRepayment, toDinars(debtOf(state.books.loans)));
  const newLoan = Math.min(asked.newLoan, toDinars(borrowingRoom(state.books, toMillimes(earlyRepayment))));
  const funds = Math.max(guaranteedFunds, ownFunds(state) + newLoan - earlyRepayment);
  const share = Math.min(1, funds / outlay(state, asked, workshop));
  const decisions = { ...asked, newLoan, earlyRepayment };
  const cuts: Cut[] = [];
  if (newLoan < asked.newLoan)
    cuts.push({ field: 'newLoan', reason: 'loanLimit', asked: asked.newLoan, granted: newLoan });
  if (earlyRepayment < asked.earlyRepayment) {
    cuts.push({ field: 'earlyRepayment', reason: 'loanBalance', asked: asked.earlyRepayment, granted: earlyRepayment });
  }
  if (share === 1) return { decisions, cuts, share };

  const owned = Math.min(asked.machines, state.plant.machines);
  decisions.machines = owned + Math.round(share * (asked.machines - owned));
  decisions.employees = Math.round(share * asked.employees);
  decisions.production = Math.floor(share * workshop.unitsMade);
  for (const field of budgetFields) decisions[field] = Math.floor(share * asked[field]);
  for (const field of cutFields) {
    if (decisions[field] < asked[field])
      cuts.push({ field, reason: 'funding', asked: asked[field], granted: decisions[field] });
  }
  return { decisions, cuts, share };
}
