import * as z from 'zod';
import type { DemandModel, Estimate } from '../../domain/estimate';
import { segments } from '../../domain/scenario';

const number = z.number();

const preferences = z.object({
  referencePrice: number,
  price: number,
  brand: number,
  reputation: number,
  expectedReputation: number,
  quality: number,
  innovation: number,
  novelty: number,
  salesForce: number,
  credit: number,
});

export const demandModel = z.object({
  segments: z.record(z.enum(segments), z.object({ preferences, customers: number, alternatives: number })),
  rivalsResearch: number,
  anchor: number,
}) satisfies z.ZodType<DemandModel>;

const estimate = z.object({ demand: number, low: number, high: number }) satisfies z.ZodType<Estimate>;

/** What the starter plan's offer should meet. */
export const marketNote = z.object({ usualPrice: number, estimate });
