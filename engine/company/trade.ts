import { toThousandths, type Thousandths } from '@shared/domain/money';
import { collect, type Collections } from '../profit/customer-credit';
import { haulage, moveGoods, type Goods } from '../profit/goods';
import type { Operations } from './operations';

/** What follows from the number of units sold. */
export interface Trade {
  unitsSold: number;
  sales: Thousandths;
  collections: Collections;
  goods: Goods;
  deliveries: number;
  transport: Thousandths;
  afterSales: Thousandths;
}

export function trade(operations: Operations, unitsSold: number): Trade {
  const { before, factory, offer, conditions, funded } = operations;
  const { industry } = operations.rules;
  const sales = toThousandths(offer.price) * unitsSold;
  const made = { units: factory.unitsMade, cost: operations.materials + operations.energy };
  const deliveries = unitsSold * haulage(operations.conduct.regionalImpact);
  return {
    unitsSold,
    sales,
    collections: collect(industry, sales, offer.creditDays),
    goods: moveGoods(industry, before, made, unitsSold, funded.decisions.warehouseCapacity),
    deliveries,
    transport: toThousandths(deliveries * industry.pricePerDelivery * conditions.transport),
    afterSales: toThousandths(unitsSold * operations.quality.defectRate * industry.afterSalesPerDefect),
  };
}
