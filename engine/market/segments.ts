import type { Preferences } from '@shared/domain/estimate';
import { segments, type Criteria, type ProductProfile, type Segment } from '@shared/domain/scenario';
import { Luck } from '../luck';
import { marketScale } from './market-path';

export type BySegment<Value = number> = Record<Segment, Value>;

/** How one kind of customer chooses. Players may know the usual tastes, never those of their own game. */
export interface Tastes extends Preferences {
  /** Customers per company in the class. */
  size: number;
  /** The attraction of buying nothing. */
  abstention: number;
}

const profiles: BySegment<Tastes> = {
  value: {
    size: 7320,
    abstention: 0.45,
    referencePrice: 90,
    price: 8,
    brand: 0.15,
    reputation: 0.2,
    expectedReputation: 0.5,
    quality: 0,
    innovation: 0,
    novelty: 0,
    salesForce: 1,
    credit: 1,
  },
  premium: {
    size: 3080,
    abstention: 0.75,
    referencePrice: 125,
    price: 4,
    brand: 0.3,
    reputation: 0.3,
    expectedReputation: 0.55,
    quality: 5,
    innovation: 0.7,
    novelty: 0.155,
    salesForce: 1,
    credit: 1,
  },
  responsible: {
    size: 2270,
    abstention: 0.6,
    referencePrice: 120,
    price: 4.8,
    brand: 0.25,
    reputation: 6,
    expectedReputation: 0.8,
    quality: 0,
    innovation: 0,
    novelty: 0,
    salesForce: 1,
    credit: 1,
  },
};

const mixes: Record<ProductProfile['typeOfMarket'], BySegment> = {
  balanced: { value: 1, premium: 1, responsible: 1 },
  value: { value: 1.06, premium: 0.96, responsible: 0.96 },
  premium: { value: 0.97, premium: 1.1, responsible: 1 },
  responsible: { value: 0.97, premium: 1, responsible: 1.08 },
};

export const bySegment = <Value>(valueOf: (segment: Segment) => Value): BySegment<Value> => ({
  value: valueOf('value'),
  premium: valueOf('premium'),
  responsible: valueOf('responsible'),
});

/** The customers of an average game, before any seed moves them. */
export function usualTastes(product: ProductProfile, quarter: number): BySegment<Tastes> {
  const scale = marketScale(product, quarter);
  const mix = mixes[product.typeOfMarket];
  return bySegment((segment) => ({ ...profiles[segment], size: profiles[segment].size * mix[segment] * scale }));
}

const weighed = ['price', 'brand', 'reputation', 'quality', 'innovation', 'salesForce', 'credit'] as const;

/** The usual tastes under the coach's criteria, which players can read. */
export function knownTastes({ quarter, product, criteria }: Omit<Game, 'seed'>): BySegment<Tastes> {
  const market = usualTastes(product, quarter);
  for (const segment of segments) for (const lever of weighed) market[segment][lever] *= criteria[lever];
  return market;
}

export interface Game {
  seed: number;
  quarter: number;
  product: ProductProfile;
  criteria: Criteria;
}

/** Each game's seed shifts sizes and weights a little, so last year's answers do not win. */
export function tastesInGame({ seed, quarter, product, criteria }: Game, demand: number): BySegment<Tastes> {
  const luck = new Luck(seed, 'coefficients');
  const shifts = bySegment(() => luck.between(-0.3, 0.3));
  const meanShift = (shifts.value + shifts.premium + shifts.responsible) / 3;
  const mood = 1 + 0.03 * new Luck(seed, 'market', quarter).bell();
  const market = usualTastes(product, quarter);
  for (const segment of segments) {
    const tastes = market[segment];
    tastes.size *= (1 + shifts[segment] - meanShift) * mood * demand;
    for (const lever of weighed) tastes[lever] *= criteria[lever] * luck.between(0.9, 1.1);
  }
  return market;
}
