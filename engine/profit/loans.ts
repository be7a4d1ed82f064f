import type { Books, Loan } from '@shared/domain/company-state';
import { sumOf } from '@shared/domain/mean';
import { toMillimes, type Millimes } from '@shared/domain/money';
import type { Country } from '@shared/domain/scenario/country';
import { roundFraction } from '../rounding';

type Bank = Country['bank'];

export const equityOf = (books: Books): Millimes => books.shareCapital + books.retainedEarnings;
export const debtOf = (loans: readonly Loan[]): Millimes => sumOf(loans, (loan) => loan.balance);

const loanLimit = (bank: Bank, books: Books) =>
  Math.max(Math.round(bank.loanLimitOverEquity * equityOf(books)), toMillimes(bank.smallestLoanLimit));

export const borrowingRoom = (bank: Bank, books: Books, repaid: Millimes = 0): Millimes =>
  Math.max(0, loanLimit(bank, books) - debtOf(books.loans) + repaid);

/** Per quarter, for a loan that would bring the debt to `debt`. */
const loanRate = (bank: Bank, books: Books, debt: Millimes): number =>
  roundFraction(bank.loanRate + bank.riskPremium * Math.min(1, debt / loanLimit(bank, books)));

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
export function serviceDebt(
  bank: Bank,
  books: Books,
  borrowed: Millimes,
  repaidEarly: Millimes,
  rates: number,
): DebtService {
  const fees = Math.round(bank.arrangementFee * borrowed + bank.earlyRepaymentFee * repaidEarly);
  const rate = loanRate(bank, books, debtOf(books.loans) - repaidEarly + borrowed);
  const service: DebtService = { loans: [], borrowed, repaidEarly, capital: 0, interest: 0, fees, rate: rate * rates };
  let toRepay = repaidEarly;
  for (const loan of [...books.loans, { balance: borrowed, quartersLeft: bank.loanQuarters, rate }]) {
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
