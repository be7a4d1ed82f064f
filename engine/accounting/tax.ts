import type { Thousandths } from '@shared/domain/money';
import type { Country } from '@shared/domain/scenario/country';

export interface Assessment {
  tax: Thousandths;
  lossesLeft: Thousandths;
}

export function assessTax(
  { rate, minimumOnSales }: Country['tax'],
  result: Thousandths,
  pastLosses: Thousandths,
  sales: Thousandths,
  pressure: number,
): Assessment {
  const taxable = result - pastLosses;
  return {
    tax: Math.round(Math.max(rate * pressure * taxable, minimumOnSales * sales)),
    lossesLeft: Math.max(0, -taxable),
  };
}
