import type { CostGroup, LastQuarter, MarketSlice } from '@shared/domain/company-state';
import { toAmount, type Thousandths } from '@shared/domain/money';
import type { Change, ProfitReason } from '@shared/domain/changes';
import { ratio } from '../curves';
import { homeSlice, sliceOf } from '../company/slices';

const profitOf = (quarter: LastQuarter | null): Thousandths =>
  quarter ? Object.values(quarter.costs).reduce((left, cost) => left - cost, quarter.sales) : 0;

const marginOf = (quarter: LastQuarter | null): Thousandths => (quarter ? quarter.sales - quarter.costs.unitCosts : 0);

const saving = (group: CostGroup, previous: LastQuarter | null, current: LastQuarter) =>
  toAmount((previous?.costs[group] ?? 0) - current.costs[group]);

/** The quarter as it would read without its orders. */
function withoutOrders(quarter: LastQuarter): LastQuarter {
  if (!quarter.orders) return quarter;
  const { orders, ...rest } = quarter;
  const { unitCosts, other } = quarter.costs;
  const costs = { ...quarter.costs, unitCosts: unitCosts - orders.unitCosts, other: other - orders.penalties };
  return { ...rest, sales: quarter.sales - orders.sales, costs };
}

const earnedByOrders = (quarter: LastQuarter | null): Thousandths =>
  profitOf(quarter) - profitOf(quarter && withoutOrders(quarter));

/** Orders make one cause, with their costs and penalties, so that the others speak of ordinary customers. */
export function explainProfit(previous: LastQuarter | null, current: LastQuarter): Change<ProfitReason> {
  const ordinary = explainOrdinaryProfit(previous && withoutOrders(previous), withoutOrders(current));
  if (!previous?.orders && !current.orders) return ordinary;
  const parts = Object.assign(ordinary.parts, { orders: toAmount(earnedByOrders(current) - earnedByOrders(previous)) });
  return { from: toAmount(profitOf(previous)), to: toAmount(profitOf(current)), parts };
}

/** In one market. Extra units count at last quarter's margin, and a change of price on this quarter's units. */
export function volumeAndPrice(previous?: MarketSlice, current?: MarketSlice): Record<'volume' | 'price', Thousandths> {
  const base = previous?.unitsSold ? previous : current;
  if (!base) return { volume: 0, price: 0 };
  const { unitsSold = 0, sales = 0 } = current ?? {};
  const extraUnits = unitsSold - (previous?.unitsSold ?? 0);
  return {
    volume: Math.round(extraUnits * ratio(base.sales - base.unitCosts, base.unitsSold)) + 0,
    price: sales - ratio(base.sales, base.unitsSold) * unitsSold,
  };
}

function explainOrdinaryProfit(previous: LastQuarter | null, current: LastQuarter): Change<ProfitReason> {
  let { volume, price } = volumeAndPrice(previous ? homeSlice(previous) : undefined, homeSlice(current));
  if (previous?.markets ?? current.markets) {
    for (const key of new Set([...(previous?.markets ?? []), ...(current.markets ?? [])].map((slice) => slice.key))) {
      const further = volumeAndPrice(sliceOf(previous, key), sliceOf(current, key));
      volume += further.volume;
      price += further.price;
    }
  }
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
