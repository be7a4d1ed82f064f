import type { Thousandths } from '@shared/domain/money';
import type { Industry } from '@shared/domain/scenario/industry';

export interface Collections {
  /** Charged at the sale, so that generous terms in the last quarter still cost what they should. */
  badDebts: Thousandths;
  paidNow: Thousandths;
  dueNextQuarter: Thousandths;
  dueInTwoQuarters: Thousandths;
}

const daysPerQuarter = 90;

export function collect(industry: Industry, sales: Thousandths, creditDays: number): Collections {
  const quartersLate = creditDays / daysPerQuarter;
  const badDebts = Math.round(sales * industry.badDebts * quartersLate * quartersLate);
  const good = sales - badDebts;
  const late = Math.round(good * Math.min(1, quartersLate));
  const dueInTwoQuarters = Math.round(good * Math.max(0, quartersLate - 1));
  return { badDebts, paidNow: good - late, dueNextQuarter: late - dueInTwoQuarters, dueInTwoQuarters };
}
