import type { Books, Loan } from '@shared/domain/company-state';
import { sumOf } from '@shared/domain/mean';
import { openingCapital, toMillimes, type Millimes } from '@shared/domain/money';
import { roundFraction } from '../rounding';

const termInQuarters = 12;
const arrangementFee = 0.005;
const earlyRepaymentFee = 0.01;
export const overdraftRate = 0.06;

export const equityOf = (books: Books): Millimes => toMillimes(openingCapital) + books.retainedEarnings;
export const debtOf = (loans: readonly Loan[]): Millimes => sumOf(loans, (loan) => loan.balance);

const loanLimit = (books: Books) => Math.max(Math.round(1.5 * equityOf(books)), toMillimes(200_000));

export const borrowingRoom = (books: Books, repaid: Millimes = 0): Millimes =>
  Math.max(0, loanLimit(books) - debtOf(books.loans) + repaid);

/** Per quarter, for a loan that would bring the debt to `debt`. */
const loanRate = (books: Books, debt: Millimes): number =>
  roundFraction(0.025 + 0.005 * Math.min(1, debt / loanLimit(books)));

const instalment = ({ rate, quartersLeft }: Loan, balance: Millimes) =>
  (balance * rate) / (1 - (1 + rate) ** -quartersLeft);

const capitalDue = (loan: Loan, balance: Millimes): Millimes =>
  loan.quartersLeft === 1 ? balance : Math.round(instalment(loan, balance) - balance * loan.rate);

/** The capital that falls due within four quarters: a current liability. */
export function dueWithinAYear(loan: Loan): Millimes {
  if (loan.quartersLeft <= 4) return loan.balance;
  return Math.round((capitalDue(loan, loan.balance) * ((1 + loan.rate) ** 4 - 1)) / loan.rate);
}

export interface DebtService {
  loans: Loan[];
  borrowed: Millimes;
  repaidEarly: Millimes;
  capital: Millimes;
  interest: Millimes;
  fees: Millimes;
  /** Per quarter, on a loan taken now. */
  rate: number;
}

/** Early repayment clears the oldest loans first. A new loan pays its first instalment at the quarter's end. */
export function serviceDebt(books: Books, borrowed: Millimes, repaidEarly: Millimes, rates: number): DebtService {
  const fees = Math.round(arrangementFee * borrowed + earlyRepaymentFee * repaidEarly);
  const rate = loanRate(books, debtOf(books.loans) - repaidEarly + borrowed);
  const service: DebtService = { loans: [], borrowed, repaidEarly, capital: 0, interest: 0, fees, rate: rate * rates };
  let toRepay = repaidEarly;
  for (const loan of [...books.loans, { balance: borrowed, quartersLeft: termInQuarters, rate }]) {
    const repaid = Math.min(toRepay, loan.balance);
    const balance = loan.balance - repaid;
    toRepay -= repaid;
    if (balance === 0) continue;
    const capital = capitalDue(loan, balance);
    service.capital += capital;
    service.interest += Math.round(balance * loan.rate * rates);
    if (capital < balance) {
      service.loans.push({ balance: balance - capital, quartersLeft: loan.quartersLeft - 1, rate: loan.rate });
    }
  }
  return service;
}
