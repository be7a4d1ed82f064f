import type { EventEffect, ProductProfile } from './settings';

/** Named by `catalogue:products.<key>.name` and `.description`. */
export const shippedProducts = [
  { key: 'backpack', typeOfMarket: 'balanced', evolution: 'stable', dimension: 'medium' },
  { key: 'fan', typeOfMarket: 'value', evolution: 'seasonal', dimension: 'large' },
  { key: 'ceramics', typeOfMarket: 'premium', evolution: 'stable', dimension: 'small' },
  { key: 'solarLamp', typeOfMarket: 'responsible', evolution: 'growing', dimension: 'medium' },
  { key: 'speaker', typeOfMarket: 'balanced', evolution: 'lifeCycle', dimension: 'medium' },
  { key: 'radio', typeOfMarket: 'value', evolution: 'declining', dimension: 'large' },
] as const satisfies readonly (ProductProfile & { key: string })[];
export type ShippedProductKey = (typeof shippedProducts)[number]['key'];

/** Named by `catalogue:events.<key>.name` and `.description`. The first is on every game and cannot be deleted. */
export const shippedEvents = [
  { key: 'tax', target: 'tax', impact: 0 },
  { key: 'touristSeason', target: 'demand', impact: 20 },
  { key: 'exportOpening', target: 'demand', impact: 12 },
  { key: 'recession', target: 'demand', impact: -20 },
  { key: 'parallelMarket', target: 'demand', impact: -10 },
  { key: 'weakDinar', target: 'materials', impact: 15 },
  { key: 'customsRelief', target: 'materials', impact: -10 },
  { key: 'energyTariff', target: 'energy', impact: 40 },
  { key: 'fuelPrice', target: 'transport', impact: 30 },
  { key: 'portStrike', target: 'transport', impact: 80 },
  { key: 'wageAgreement', target: 'wage', impact: 7 },
  { key: 'rateRise', target: 'interest', impact: 30 },
  { key: 'cheapCredit', target: 'interest', impact: -40 },
  { key: 'powerCuts', target: 'machineOutput', impact: -15 },
  { key: 'solidarityLevy', target: 'tax', impact: 20 },
  { key: 'taxHoliday', target: 'tax', impact: -50 },
] as const satisfies readonly (EventEffect & { key: string })[];
export type ShippedEventKey = (typeof shippedEvents)[number]['key'];
