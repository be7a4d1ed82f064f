import type { CostGroup, LastQuarter } from '@shared/domain/company-state';
import { toAmount, toThousandths, type Thousandths } from '@shared/domain/money';
import type { Change, ProfitReason } from '@shared/domain/quarter-report';
import { ratio } from '../curves';

const profitOf = (quarter: LastQuarter | null): Thousandths =>
  quarter ? Object.values(quarter.costs).reduce((left, cost) => left - cost, quarter.sales) : 0;

const marginOf = (quarter: LastQuarter | null): Thousandths => (quarter ? quarter.sales - quarter.costs.unitCosts : 0);

const saving = (group: CostGroup, previous: LastQuarter | null, current: LastQuarter) =>
  toAmount((previous?.costs[group] ?? 0) - current.costs[group]);

/** Extra units count at last quarter's margin; changes of price and unit cost count on this quarter's units. */
export function explainProfit(previous: LastQuarter | null, current: LastQuarter): Change<ProfitReason> {
  const base = previous && previous.unitsSold > 0 ? previous : current;
  const extraUnits = current.unitsSold - (previous?.unitsSold ?? 0);
  const volume = Math.round(extraUnits * ratio(marginOf(base), base.unitsSold)) + 0;
  const price = toThousandths(current.offer.price - base.offer.price) * current.unitsSold + 0;
  return {
    from: toAmount(profitOf(previous)),
    to: toAmount(profitOf(current)),
    parts: {
      volume: toAmount(volume),
      price: toAmount(price),
      unitCosts: toAmount(marginOf(current) - marginOf(previous) - volume - price),
      staff: saving('staff', previous, current),
      marketing: saving('marketing', previous, current),
      development: saving('development', previous, current),
      plant: saving('plant', previous, current),
      finance: saving('finance', previous, current),
      tax: saving('tax', previous, current),
      other: saving('other', previous, current),
    },
  };
}
