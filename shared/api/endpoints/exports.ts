import * as z from 'zod';
import { languages } from '../../domain/languages';
import type { EndpointTable } from '../endpoint';

/** Of the headers. By default the game's. */
const lang = z.enum(languages).optional();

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
} as const satisfies EndpointTable;
