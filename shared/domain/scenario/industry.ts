import * as z from 'zod';
import { amount, positiveAmount, positiveQuantity, quantity, share } from './quantities';

const machines = z.strictObject({
  price: amount,
  /** How many people one keeps busy. */
  workers: z.int().min(1).max(1000),
  /** Per quarter, of the book value. */
  depreciation: share,
  /** The part of its book value that a machine fetches. */
  resale: share,
  repairsAtFullWear: amount,
  /** The budget per machine that divides its wear by e. */
  maintenance: positiveAmount,
  /** Growing fast costs `installation × added² / (owned + installationEase)`. */
  installation: amount,
  installationEase: positiveQuantity,
});

/** Where each effort has half of its greatest effect. A stock is past spending that still works. */
const halfway = z.strictObject({
  brandStock: positiveAmount,
  salesForce: positiveAmount,
  creditDays: positiveQuantity,
  skillsPerHead: positiveAmount,
  regionalStock: positiveAmount,
  efficiencyStock: positiveAmount,
  /** Of the quality stock for each unit made lately: on what customers see, and on defects. */
  qualityPerUnit: positiveQuantity,
  defectsPerUnit: positiveQuantity,
});

/** From the kilograms per unit that score nothing to those that score everything. */
const standard = z.strictObject({ worst: quantity, best: quantity }).refine(({ worst, best }) => worst > best);

/** In kilograms. */
const footprint = z.strictObject({
  co2PerKilowattHour: quantity,
  co2PerUnit: quantity,
  co2PerDelivery: quantity,
  wastePerUnit: quantity,
  wastePerUnitScrapped: quantity,
  co2Standard: standard,
  wasteStandard: standard,
});

export const industry = z.strictObject({
  /** Units a quarter, before morale, training and wear. */
  outputPerWorker: positiveQuantity,
  materialsPerUnit: amount,
  kilowattHoursPerUnit: quantity,
  pricePerKilowattHour: amount,
  pricePerDelivery: amount,
  afterSalesPerDefect: amount,
  /** For each place in the warehouse, and for each unit left in it. */
  storage: z.strictObject({ perPlace: amount, perUnit: amount }),
  /** A larger company is harder to run. */
  overheads: z.strictObject({ fixed: amount, perEmployeeSquared: amount }),
  /** The part of sales that is never paid, at a quarter's credit. */
  badDebts: share.max(0.2),
  machines,
  halfway,
  /** Units added to those made lately, so that a tiny output buys no quality for nothing. */
  qualityBaseVolume: positiveQuantity,
  /** The first level's cost. The second costs twice that, and so on. */
  researchLevelCost: positiveAmount,
  /** The basic study's, then the full one's. */
  studyPrices: z.tuple([amount, amount]),
  footprint,
});
export type Industry = z.output<typeof industry>;
