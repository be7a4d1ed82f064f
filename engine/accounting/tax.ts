import type { Millimes } from '@shared/domain/money';

const taxRate = 0.2;
const minimumOnTurnover = 0.002;

export interface Assessment {
  tax: Millimes;
  lossesLeft: Millimes;
}

export function assessTax(result: Millimes, pastLosses: Millimes, sales: Millimes, pressure: number): Assessment {
  const taxable = result - pastLosses;
  return {
    tax: Math.round(Math.max(taxRate * pressure * taxable, minimumOnTurnover * sales)),
    lossesLeft: Math.max(0, -taxable),
  };
}
