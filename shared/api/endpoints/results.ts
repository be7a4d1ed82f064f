import * as z from 'zod';
import type { EndpointTable } from '../endpoint';
import { allDecisions } from '../schemas/decision';
import { quarterReport } from '../schemas/quarter-report';
import { resultRecord } from '../schemas/result';

export const resultEndpoints = {
  'GET /v1/companies/:companyId/resultats': {
    summary: "A company's results, oldest first",
    access: 'companyMember',
    output: z.object({ 'hydra:member': z.array(resultRecord), 'hydra:totalItems': z.number() }),
  },
  'GET /v1/companies/:companyId/quarters/:roundId': {
    summary: 'What a company played in a closed quarter, its accounts and the reasons for its result',
    access: 'companyMember',
    output: z.object({ result: resultRecord, played: allDecisions, report: quarterReport }),
  },
  'GET /v1/results/game/:gameId': {
    summary: "Every company's result in the last closed quarter, by rank",
    access: 'gameOwner',
    output: z.array(resultRecord),
  },
} as const satisfies EndpointTable;
