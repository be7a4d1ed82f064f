import * as z from 'zod';
import { metricIds, type MetricId } from '../../domain/metrics';
import { id } from './basics';

const metricShape = Object.fromEntries(metricIds.map((metric) => [metric, z.number()])) as Record<
  MetricId,
  z.ZodNumber
>;

export const metricFigures = z.object({ ...metricShape, estimatedDemand: z.number().nullable() });

/** One company's figures for one closed quarter. `round` is the quarter's number; the user is its first player. */
export const resultRecord = z.object({
  id,
  round: z.number(),
  companyId: id,
  companyName: z.string(),
  companyNumber: z.number(),
  userId: id.nullable(),
  username: z.string().nullable(),
  ...metricFigures.shape,
});
export type ResultRecord = z.output<typeof resultRecord>;
