import type { Millimes } from '@shared/domain/money';
import type { Country } from '@shared/domain/scenario/country';

export interface Assessment {
  tax: Millimes;
  lossesLeft: Millimes;
}

export function assessTax(
  { rate, minimumOnSales }: Country['tax'],
  result: Millimes,
  pastLosses: Millimes,
  sales: Millimes,
  pressure: number,
): Assessment {
  const taxable = result - pastLosses;
  return {
    tax: Math.round(Math.max(rate * pressure * taxable, minimumOnSales * sales)),
    lossesLeft: Math.max(0, -taxable),
  };
}
