import * as z from 'zod';
import type { EndpointTable } from '../endpoint';
import { sheetKey, workspace } from '../schemas/decision';

const values = z.record(z.string(), z.number('not-a-number'));
/** What the caller believes that each field holds: its value if it was typed this quarter, or else null. */
const seen = z.partialRecord(sheetKey, z.number('not-a-number').nullable()).optional();
export const sheetEdits = z.object({ values: z.record(z.string(), z.number('not-a-number').nullable()), seen });
const sheet = z.object({ values, ready: z.boolean() });

export const decisionEndpoints = {
  'GET /v1/companies/:companyId/workspace': {
    summary: 'All that a company needs to decide and forecast the current quarter',
    access: 'companyMember',
    output: workspace,
  },
  'GET /v1/decisions/game/:roundId/criteria/:parentName/company/:companyId': {
    summary: "A company's decisions on one screen, or on `all`",
    access: 'companyMember',
    output: sheet,
  },
  'PUT /v1/decisions/game/:roundId/criteria/:parentName/company/:companyId': {
    summary:
      'Save the named fields, all or none, and withdraw the validation. Null takes a saved field back. With `seen`, refused if one has changed since',
    access: 'companyMember',
    body: sheetEdits,
    output: sheet,
  },
  'PUT /v1/decisions/game/:roundId/ready/company/:companyId': {
    summary:
      "Validate the quarter's decisions, or withdraw the validation. With `seen`, refused if one has changed since",
    access: 'companyMember',
    body: z.object({ ready: z.boolean(), seen }),
    output: z.object({ ready: z.boolean() }),
  },
} as const satisfies EndpointTable;
