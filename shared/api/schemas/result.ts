import * as z from 'zod';
import { metricIds, type MetricId, type Metrics } from '../../domain/metrics';
import { fieldNames } from '../wire-names';
import { id } from './basics';
import { objectOf } from './exact';
import { spelt } from './spelling';

const metricShape: { [Id in MetricId]: z.ZodType<Metrics[Id], Metrics[Id]> } = {
  ...objectOf(metricIds, z.number()).shape,
  estimatedDemand: z.number().nullable(),
};

export const metricFigures = z.object(spelt(fieldNames.result, metricShape));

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
