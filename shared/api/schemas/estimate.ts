import * as z from 'zod';
import type { DemandModel, Estimate } from '../../domain/estimate';
import { preferences } from '../../domain/scenario/preferences';
import { segments } from '../../domain/settings';

const number = z.number();

// Without a scenario's bounds, which a game's criteria may take them past.
const weighed = z.record(preferences.keyof(), number);

export const demandModel = z.object({
  segments: z.record(z.enum(segments), z.object({ preferences: weighed, customers: number, alternatives: number })),
  rivalsResearch: number,
  anchor: number,
}) satisfies z.ZodType<DemandModel>;

const estimate = z.object({ demand: number, low: number, high: number }) satisfies z.ZodType<Estimate>;

/** What the starter plan's offer should meet. */
export const marketNote = z.object({ usualPrice: number, estimate });
