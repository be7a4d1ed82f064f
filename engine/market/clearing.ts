import { certain } from '@shared/domain/certain';
import type { Tastes } from '@shared/domain/scenario/market';
import type { Reception } from '../company/closing';
import { attraction, customersPerAttraction, type Appeal } from './attraction';
import type { BySegment } from './segments';

export interface Stall {
  appeal: Appeal;
  luck: number;
  /** What its own choices multiply its customers by. They come from, or leave, the market: no rival feels it. */
  ownDemand?: number;
  unitsAvailable: number;
}

export interface Outcome extends Omit<Reception, 'markets'> {
  /** The part of its customers that came from each segment. */
  mix: BySegment;
}

export interface Seller {
  pull: BySegment;
  ownDemand: number;
  unitsAvailable: number;
  /** The part of its attraction that its goods can serve. */
  served: number;
}

const passes = 6;

const customers = (pull: BySegment, yields: BySegment) =>
  pull.value * yields.value + pull.premium * yields.premium + pull.responsible * yields.responsible;

const sellerAt = ({ appeal, luck, ownDemand = 1, unitsAvailable }: Stall, market: BySegment<Tastes>): Seller => ({
  pull: {
    value: luck * attraction(market.value, appeal),
    premium: luck * attraction(market.premium, appeal),
    responsible: luck * attraction(market.responsible, appeal),
  },
  ownDemand,
  unitsAvailable,
  served: 1,
});

function servedPull(sellers: readonly Seller[]): BySegment {
  let [value, premium, responsible] = [0, 0, 0];
  for (const { pull, served } of sellers) {
    value += pull.value * served;
    premium += pull.premium * served;
    responsible += pull.responsible * served;
  }
  return { value, premium, responsible };
}

const yieldsOf = (total: BySegment, companies: number, market: BySegment<Tastes>): BySegment => ({
  value: customersPerAttraction(market.value, total.value / companies),
  premium: customersPerAttraction(market.premium, total.premium / companies),
  responsible: customersPerAttraction(market.responsible, total.responsible / companies),
});

function serve(seller: Seller, yields: BySegment): void {
  seller.served = Math.min(1, seller.unitsAvailable / (seller.ownDemand * customers(seller.pull, yields)));
}

export const firstChoiceOf = ({ pull, ownDemand }: Seller, firstYields: BySegment): number =>
  Math.round(ownDemand * customers(pull, firstYields));

function outcomeOf(seller: Seller, firstYields: BySegment, yields: BySegment): Outcome {
  const { pull, ownDemand, unitsAvailable } = seller;
  const firstChoice = firstChoiceOf(seller, firstYields);
  const callers = customers(pull, yields);
  const unitsSold = Math.min(unitsAvailable, Math.round(ownDemand * callers));
  const demand = Math.max(firstChoice, unitsSold);
  const mix = {
    value: (pull.value * yields.value) / callers,
    premium: (pull.premium * yields.premium) / callers,
    responsible: (pull.responsible * yields.responsible) / callers,
  };
  return { demand, redirected: demand - firstChoice, unitsSold, mix };
}

/** A market whose customers have made their first choice, in a class of `companies`. */
interface Floor {
  market: BySegment<Tastes>;
  companies: number;
  sellers: Seller[];
  firstYields: BySegment;
}

export function openFloor(market: BySegment<Tastes>, stalls: readonly Stall[], companies: number): Floor {
  const sellers = stalls.map((stall) => sellerAt(stall, market));
  return { market, companies, sellers, firstYields: yieldsOf(servedPull(sellers), companies, market) };
}

interface Pass {
  total: BySegment;
  yields: BySegment;
}

/** Those who find an empty shelf choose again, among the other companies and buying nothing. */
function chooseAgain({ market, companies, sellers, firstYields }: Floor): Pass[] {
  const made: Pass[] = [];
  for (let yields = firstYields; made.length < passes;) {
    for (const seller of sellers) serve(seller, yields);
    const total = servedPull(sellers);
    yields = yieldsOf(total, companies, market);
    made.push({ total, yields });
  }
  return made;
}

export function settle(floor: Floor): Outcome[] {
  const { yields } = certain(chooseAgain(floor).at(-1));
  return floor.sellers.map((seller) => outcomeOf(seller, floor.firstYields, yields));
}

export const clearMarket = (market: BySegment<Tastes>, stalls: readonly Stall[]): Outcome[] =>
  settle(openFloor(market, stalls, stalls.length));

/**
 * How a stand-in would have been received in the place of one of the stalls, the others being the real ones.
 * The rivals sell out as far as they really did, which lets one clearing serve a whole class.
 */
export function clearingForStandIns(
  market: BySegment<Tastes>,
  stalls: readonly Stall[],
): (stall: Stall, standIn: Stall) => Outcome {
  const floor = openFloor(market, stalls, stalls.length);
  const firstTotal = servedPull(floor.sellers);
  const rounds = chooseAgain(floor);
  return (stall, standIn) => {
    const [real, own] = [sellerAt(stall, market), sellerAt(standIn, market)];
    const yieldsAt = ({ value, premium, responsible }: BySegment): BySegment => {
      const swapped = {
        value: value + (own.pull.value * own.served - real.pull.value * real.served),
        premium: premium + (own.pull.premium * own.served - real.pull.premium * real.served),
        responsible: responsible + (own.pull.responsible * own.served - real.pull.responsible * real.served),
      };
      return yieldsOf(swapped, stalls.length, market);
    };
    const firstYields = yieldsAt(firstTotal);
    let [realYields, ownYields] = [floor.firstYields, firstYields];
    for (const { total, yields } of rounds) {
      serve(own, ownYields);
      serve(real, realYields);
      realYields = yields;
      ownYields = yieldsAt(total);
    }
    return outcomeOf(own, firstYields, ownYields);
  };
}
