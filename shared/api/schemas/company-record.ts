import * as z from 'zod';
import type { MetricId } from '../../domain/metrics';
import { company } from './game';
import { statements } from './quarter-report';
import { quarterStory } from './quarter-story';
import { resultColumn } from './spelling';

export const recordMetricIds = [
  'rank',
  'companyValue',
  'netProfit',
  'cash',
  'price',
  'demand',
  'unitsSold',
  'unitsMade',
  'unitsInStock',
  'peopleScore',
  'profitScore',
  'planetScore',
] as const satisfies MetricId[];

/** All that a company's printed report shows. */
export const companyRecord = z.object({
  company,
  history: z.array(z.object({ quarter: z.number(), figures: z.record(resultColumn(recordMetricIds), z.number()) })),
  /** Of its last closed quarter. */
  story: quarterStory.nullable(),
  previousStatements: statements.nullable(),
});
export type CompanyRecord = z.output<typeof companyRecord>;
