import * as z from 'zod';
import type { EndpointTable } from '../endpoint';
import { id } from '../schemas/basics';
import { debrief, whatIf } from '../schemas/debrief';

export const debriefEndpoints = {
  'GET /v1/debrief/game/:gameId': {
    summary: "The companies' positions, the turning points and the talking points of the closed quarters",
    access: 'gameOwner',
    output: debrief,
  },
  'POST /v1/what_if/company/:companyId': {
    summary: 'Replay a closed quarter with some of the company’s decisions changed, and without. Stores nothing',
    whileArchived: true,
    access: 'gameOwner',
    body: z.object({ quarter: id, values: z.record(z.string(), z.number('not-a-number')) }),
    output: whatIf,
  },
} as const satisfies EndpointTable;
