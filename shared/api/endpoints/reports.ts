import * as z from 'zod';
import type { EndpointTable } from '../endpoint';
import { idInQuery } from '../schemas/basics';
import { marketView } from '../schemas/market-view';
import { quarterStory } from '../schemas/quarter-story';

const ofQuarter = { access: 'companyMember', query: z.object({ quarter: idInQuery.optional() }) } as const;
/** The closed quarters that can be asked for. */
const quarters = z.array(z.number());

export const reportEndpoints = {
  'GET /v1/companies/:companyId/report': {
    ...ofQuarter,
    summary: "A closed quarter's news, result and reasons; the last by default, and null before the first",
    output: z.object({ quarters, story: quarterStory.nullable() }),
  },
  'GET /v1/companies/:companyId/market': {
    ...ofQuarter,
    summary: "Rivals' public figures in a closed quarter, and the study that the company bought in it",
    output: z.object({ quarters, market: marketView.nullable() }),
  },
} as const satisfies EndpointTable;
