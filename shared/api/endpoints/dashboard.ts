import * as z from 'zod';
import type { EndpointTable } from '../endpoint';
import { done, id, idInQuery } from '../schemas/basics';
import { attendanceSheet, expertQuery, expertTable, standings } from '../schemas/dashboard';

export const dashboardEndpoints = {
  'GET /v1/standings/game/:gameId': {
    summary: "The class's totals and each company's main figures in a closed quarter, by default the last",
    access: 'gameOwner',
    query: z.object({ quarter: idInQuery.optional() }),
    output: standings,
  },
  'GET /v1/gamesresults/:gameId': {
    summary: 'The column definition, then one row per company and quarter; the query filters, sorts and pages them',
    access: 'gameOwner',
    query: expertQuery,
    output: expertTable,
  },
  'GET /v1/gamesassiduity/:gameId': {
    summary: 'Attendance as arrays: the headers, then a username and a 0 or 1 per quarter',
    access: 'gameOwner',
    output: z.array(z.array(z.union([z.string(), z.number()]))),
  },
  'GET /v1/attendance/game/:gameId': {
    summary: "Attendance, with each player's name and company",
    access: 'gameOwner',
    output: attendanceSheet,
  },
  'PUT /v1/attendance/game/:gameId': {
    summary: "Correct one player's attendance in one quarter",
    access: 'gameOwner',
    body: z.object({ userId: id, quarter: id, present: z.boolean() }),
    output: done,
  },
  'PUT /v1/reset_game/company/:companyId': {
    summary: 'Give the team a fresh company from the open quarter. Earlier results stay',
    access: 'gameOwner',
    output: done,
  },
} as const satisfies EndpointTable;
