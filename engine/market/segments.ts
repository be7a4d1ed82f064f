import type { Tastes } from '@shared/domain/scenario/market';
import type { Preferences } from '@shared/domain/scenario/preferences';
import type { Scenario } from '@shared/domain/scenario/scenario';
import { segments, type Criteria, type ProductProfile, type Segment } from '@shared/domain/settings';
import { Luck } from '../luck';
import { marketScale } from './market-path';

export type BySegment<Value = number> = Record<Segment, Value>;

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

// Field by field: after a spread, each quarter's would have a new shape, and V8 would drop the market's compiled code.
export const preferencesOf = (tastes: Preferences): Preferences => ({
  referencePrice: tastes.referencePrice,
  price: tastes.price,
  brand: tastes.brand,
  reputation: tastes.reputation,
  expectedReputation: tastes.expectedReputation,
  quality: tastes.quality,
  innovation: tastes.innovation,
  novelty: tastes.novelty,
  salesForce: tastes.salesForce,
  credit: tastes.credit,
});

/** The same kind of customer, in other numbers. */
export const resized = (tastes: Preferences, size: number, abstention: number): Tastes =>
  Object.assign(preferencesOf(tastes), { size, abstention });

/** The customers of an average game, before any seed moves them. */
export function usualTastes({
  scenario,
  product,
  quarter,
}: Pick<Game, 'scenario' | 'product' | 'quarter'>): BySegment<Tastes> {
  const profiles = scenario.market.segments;
  const scale = marketScale(scenario, product, quarter);
  const mix = mixes[product.typeOfMarket];
  return bySegment((segment) =>
    resized(profiles[segment], profiles[segment].size * mix[segment] * scale, profiles[segment].abstention),
  );
}

const weighed = ['price', 'brand', 'reputation', 'quality', 'innovation', 'salesForce', 'credit'] as const;

/** The usual tastes under the coach's criteria, which players can read. */
export function knownTastes(game: Omit<Game, 'seed'>): BySegment<Tastes> {
  const market = usualTastes(game);
  for (const segment of segments) for (const lever of weighed) market[segment][lever] *= game.criteria[lever];
  return market;
}

export interface Game {
  scenario: Scenario;
  seed: number;
  quarter: number;
  product: ProductProfile;
  criteria: Criteria;
}

/** Each game's seed shifts sizes and weights a little, so last year's answers do not win. */
export function tastesInGame(game: Game, demand: number): BySegment<Tastes> {
  const { seed, quarter, criteria } = game;
  const luck = new Luck(seed, 'coefficients');
  const shifts = bySegment(() => luck.between(-0.3, 0.3));
  const meanShift = (shifts.value + shifts.premium + shifts.responsible) / 3;
  const mood = 1 + 0.03 * new Luck(seed, 'market', quarter).bell();
  const market = usualTastes(game);
  for (const segment of segments) {
    const tastes = market[segment];
    tastes.size *= (1 + shifts[segment] - meanShift) * mood * demand;
    for (const lever of weighed) tastes[lever] *= criteria[lever] * luck.between(0.9, 1.1);
  }
  return market;
}
