import * as z from 'zod';
import { factor, positiveAmount, share } from './quantities';

/** What one kind of customer looks for in an offer. Apart from the market, since phones read it. */
export const preferences = z.object({
  referencePrice: positiveAmount,
  price: factor,
  brand: factor.max(3),
  reputation: factor.max(20),
  expectedReputation: share,
  quality: factor.max(20),
  innovation: factor.max(3),
  /** The part of the product's appeal that rests on novelty, beside the part that rests on quality. */
  novelty: factor,
  salesForce: factor.max(5),
  credit: factor.max(20),
});
export type Preferences = z.output<typeof preferences>;
