import type { CostGroup, LastQuarter } from '@shared/domain/company-state';
import { toDinars, toMillimes, type Millimes } from '@shared/domain/money';
import type { Change, ProfitReason } from '@shared/domain/quarter-report';
import { ratio } from '../curves';

const profitOf = (quarter: LastQuarter | null): Millimes =>
  quarter ? Object.values(quarter.costs).reduce((left, cost) => left - cost, quarter.sales) : 0;

const marginOf = (quarter: LastQuarter | null): Millimes => (quarter ? quarter.sales - quarter.costs.unitCosts : 0);

const saving = (group: CostGroup, previous: LastQuarter | null, current: LastQuarter) =>
  toDinars((previous?.costs[group] ?? 0) - current.costs[group]);

/** Extra units count at last quarter's margin; changes of price and unit cost count on this quarter's units. */
export function explainProfit(previous: LastQuarter | null, current: LastQuarter): Change<ProfitReason> {
  const base = previous && previous.unitsSold > 0 ? previous : current;
  const extraUnits = current.unitsSold - (previous?.unitsSold ?? 0);
  const volume = Math.round(extraUnits * ratio(marginOf(base), base.unitsSold)) + 0;
  const price = toMillimes(current.offer.price - base.offer.price) * current.unitsSold + 0;
  return {
    from: toDinars(profitOf(previous)),
    to: toDinars(profitOf(current)),
    parts: {
      volume: toDinars(volume),
      price: toDinars(price),
      unitCosts: toDinars(marginOf(current) - marginOf(previous) - volume - price),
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
