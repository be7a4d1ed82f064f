import * as z from 'zod';
import { metricIds, type MetricId } from '../../domain/metrics';
import { fieldNames } from '../wire-names';
import { id } from './basics';
import { spelt } from './spelling';

const metricShape = Object.fromEntries(metricIds.map((metric) => [metric, z.number()])) as Record<
  MetricId,
  z.ZodNumber
>;

export const metricFigures = z.object(
  spelt(fieldNames.result, { ...metricShape, estimatedDemand: z.number().nullable() }),
);

/** One company's figures for one closed quarter. The user is its first player. */
export const resultRecord = z.object({
  id,
  ...spelt(fieldNames.result, { quarter: z.number() }),
  companyId: id,
  companyName: z.string(),
  companyNumber: z.number(),
  userId: id.nullable(),
  username: z.string().nullable(),
  ...metricFigures.shape,
});
export type ResultRecord = z.output<typeof resultRecord>;
