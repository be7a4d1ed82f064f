import * as z from 'zod';
import { dimensions, eventTargets, evolutions, marketTypes } from '../../domain/settings';
import { id } from './basics';

/** A shipped record keeps its `key`, under which screens translate it, until somebody rewords it. */
const described = { id, key: z.string().nullable(), name: z.string(), description: z.string() };

export const productProfile = z.object({
  typeOfMarket: z.enum(marketTypes),
  evolution: z.enum(evolutions),
  dimension: z.enum(dimensions),
});

export const product = productProfile.extend({ ...described, im: z.string().nullable() });
export type Product = z.output<typeof product>;

export const event = z.object({
  ...described,
  target: z.enum(eventTargets),
  impact: z.number(),
  eventDate: z.string().nullable(),
});

/** `nbTour` is null for the tax, which applies to every quarter. `privacy` is true when announced beforehand. */
export const eventGame = z.object({ id, game: id, event, nbTour: z.number().nullable(), privacy: z.boolean() });
export type EventGame = z.output<typeof eventGame>;
