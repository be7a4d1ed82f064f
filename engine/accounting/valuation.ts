import type { LastingStocks } from '@shared/domain/company-state';
import { openingCapital, toDinars, toMillimes, type Dinars, type Millimes } from '@shared/domain/money';
import { regionalGrantRate } from '../people/region';
import { roundAmount } from '../rounding';
import { taxRate } from './tax';

/** Only sales add to it, so a company that sells nothing cannot talk its value up. */
export const goodwillAfter = (before: Dinars, reputation: number, sales: Millimes): Dinars =>
  roundAmount(0.75 * before + 0.02 * reputation * toDinars(sales));

/**
 * What lasts is worth what it carries into next quarter, at its cost after tax. The last quarter is then like any
 * other: spending neither buys value nor is wasted. Research counts for more because it has not paid off yet.
 */
export function intangibleValue(stocks: LastingStocks, goodwill: Dinars): Millimes {
  const fading = stocks.brand + stocks.skills + stocks.efficiency + (1 - regionalGrantRate) * stocks.regional;
  return toMillimes(0.6 * fading + 0.4 * stocks.quality + 0.75 * stocks.research + goodwill);
}

/** The tax that past losses will save. Without it, a company still recouping them would gain by stopping all spending. */
export const taxCreditValue = (taxLosses: Millimes): Millimes =>
  Math.round(taxRate * Math.min(taxLosses, toMillimes(openingCapital)));
