import { toMillimes, type Millimes } from '@shared/domain/money';
import { collect, type Collections } from '../profit/customer-credit';
import { haulage, moveGoods, type Goods } from '../profit/goods';
import type { Operations } from './operations';

/** What follows from the number of units sold. */
export interface Trade {
  unitsSold: number;
  sales: Millimes;
  collections: Collections;
  goods: Goods;
  deliveries: number;
  transport: Millimes;
  afterSales: Millimes;
}

export function trade(operations: Operations, unitsSold: number): Trade {
  const { before, workshop, offer, conditions, funded } = operations;
  const { industry } = operations.rules;
  const sales = toMillimes(offer.price) * unitsSold;
  const made = { units: workshop.unitsMade, cost: operations.materials + operations.energy };
  const deliveries = unitsSold * haulage(operations.conduct.regionalImpact);
  return {
    unitsSold,
    sales,
    collections: collect(industry, sales, offer.creditDays),
    goods: moveGoods(industry, before, made, unitsSold, funded.decisions.warehouseCapacity),
    deliveries,
    transport: toMillimes(deliveries * industry.pricePerDelivery * conditions.transport),
    afterSales: toMillimes(unitsSold * operations.quality.defectRate * industry.afterSalesPerDefect),
  };
}
