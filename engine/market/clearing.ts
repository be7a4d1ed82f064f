import type { Reception } from '../company/closing';
import { attraction, customersPerAttraction, type Appeal } from './attraction';
import type { BySegment, Tastes } from './segments';

export interface Stall {
  appeal: Appeal;
  luck: number;
  unitsAvailable: number;
}

export interface Outcome extends Reception {
  /** The part of its customers that came from each segment. */
  mix: BySegment;
}

interface Seller {
  pull: BySegment;
  unitsAvailable: number;
  /** The part of its attraction that its goods can serve. */
  served: number;
}

const passes = 6;

const customers = (pull: BySegment, yields: BySegment) =>
  pull.value * yields.value + pull.premium * yields.premium + pull.responsible * yields.responsible;

function yieldsAmong(sellers: readonly Seller[], market: BySegment<Tastes>): BySegment {
  let [value, premium, responsible] = [0, 0, 0];
  for (const { pull, served } of sellers) {
    value += pull.value * served;
    premium += pull.premium * served;
    responsible += pull.responsible * served;
  }
  return {
    value: customersPerAttraction(market.value, value / sellers.length),
    premium: customersPerAttraction(market.premium, premium / sellers.length),
    responsible: customersPerAttraction(market.responsible, responsible / sellers.length),
  };
}

/** Customers choose; those who find an empty shelf choose again, among the other companies and buying nothing. */
export function clearMarket(market: BySegment<Tastes>, stalls: readonly Stall[]): Outcome[] {
  const sellers = stalls.map(({ appeal, luck, unitsAvailable }) => ({
    pull: {
      value: luck * attraction(market.value, appeal),
      premium: luck * attraction(market.premium, appeal),
      responsible: luck * attraction(market.responsible, appeal),
    },
    unitsAvailable,
    served: 1,
  }));
  const firstYields = yieldsAmong(sellers, market);
  let yields = firstYields;
  for (let pass = 0; pass < passes; pass++) {
    for (const seller of sellers) seller.served = Math.min(1, seller.unitsAvailable / customers(seller.pull, yields));
    yields = yieldsAmong(sellers, market);
  }
  return sellers.map(({ pull, unitsAvailable }) => {
    const firstChoice = Math.round(customers(pull, firstYields));
    const callers = customers(pull, yields);
    const unitsSold = Math.min(unitsAvailable, Math.round(callers));
    const demand = Math.max(firstChoice, unitsSold);
    const mix = {
      value: (pull.value * yields.value) / callers,
      premium: (pull.premium * yields.premium) / callers,
      responsible: (pull.responsible * yields.responsible) / callers,
    };
    return { demand, redirected: demand - firstChoice, unitsSold, mix };
  });
}
