import * as z from 'zod';
import type { CompanyState, PublicContext } from '../../domain/company-state';
import { fieldIds } from '../../domain/decision-fields';
import { id } from './basics';
import { company, gameSummary, round } from './game';
import { resultRecord } from './result';

const fieldId = z.enum(fieldIds);
export const allDecisions = z.record(fieldId, z.number());

export const author = z.object({ id, displayName: z.string() });
export type Author = z.output<typeof author>;

/** All that a company needs to decide the current quarter and to forecast it. */
export const workspace = z.object({
  game: gameSummary,
  round,
  company,
  state: z.custom<CompanyState>(),
  context: z.custom<PublicContext>(),
  /** What would play if the quarter closed now. */
  values: allDecisions,
  /** What played last quarter; null for a company that has not played. */
  lastValues: allDecisions.nullable(),
  /** Who last changed each field this quarter. */
  authors: z.partialRecord(fieldId, author),
  ready: z.boolean(),
  /** The quarter was reopened for other companies only. */
  locked: z.boolean(),
  lastResult: resultRecord.nullable(),
});
export type Workspace = z.output<typeof workspace>;
