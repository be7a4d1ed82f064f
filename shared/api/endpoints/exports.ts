import * as z from 'zod';
import { languages } from '../../domain/languages';
import { limits } from '../../domain/limits';
import { identifiers } from '../../domain/marks';
import type { EndpointTable } from '../endpoint';
import { idsInQuery } from '../schemas/basics';
import { companyRecord } from '../schemas/company-record';

/** Of the headers. By default the game's. */
const lang = z.enum(languages).optional();

/** The other sections' games. */
const sections = idsInQuery.refine((ids) => ids.length <= limits.sectionsPerList, 'too-long').prefault('');

/** What Moodle will match by. By default, the one that most students have. */
const identifier = z.enum(identifiers).optional();

export const gradebookFormats = ['moodle', 'canvas', 'marks'] as const;
export type GradebookFormat = (typeof gradebookFormats)[number];

export const exportEndpoints = {
  'GET /v1/exports/game/:gameId.csv': {
    summary: 'One row per company and quarter. Plain CSV is headed by metric ids; `french` is for French Excel',
    access: 'gameOwner',
    query: z.object({ dialect: z.enum(['plain', 'french']).default('plain') }),
    output: 'file',
  },
  'GET /v1/exports/game/:gameId.xlsx': {
    summary: 'The whole game as a workbook. Progress is pushed to the caller',
    access: 'gameOwner',
    query: z.object({ lang }),
    output: 'file',
  },
  'GET /v1/exports/marks/:gameId': {
    summary: "The marks for Moodle, for Canvas or as a workbook, with those of other sections on this game's scale",
    access: 'gameOwner',
    query: z.object({ format: z.enum(gradebookFormats), sections, lang, identifier }),
    output: 'file',
  },
  'GET /v1/exports/company/:companyId': {
    summary: "All that a company's printed report shows",
    access: 'companyMember',
    output: companyRecord,
  },
} as const satisfies EndpointTable;
