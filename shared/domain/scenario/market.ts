import * as z from 'zod';
import { segments } from '../settings';
import { preferences } from './preferences';
import { factor, positiveQuantity } from './quantities';

/** How one kind of customer chooses. Players may know the usual tastes, never those of their own game. */
const tastes = z.strictObject({
  /** Customers per company in the class. */
  size: positiveQuantity,
  /** The attraction of buying nothing. */
  abstention: factor.min(0.01),
  ...preferences.shape,
});
export type Tastes = z.output<typeof tastes>;

export const market = z.strictObject({ segments: z.record(z.enum(segments), tastes) });
export type Market = z.output<typeof market>;
