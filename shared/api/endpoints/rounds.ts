import * as z from 'zod';
import type { EndpointTable } from '../endpoint';
import { idInQuery } from '../schemas/basics';
import { round } from '../schemas/game';

export const roundEndpoints = {
  'GET /v1/rounds/actif/:gameId': { summary: "A game's current round", access: 'gameMember', output: round },
  'GET /v1/rounds/:roundId': { summary: 'A round', access: 'gameMember', output: round },
  'POST /v1/rounds/pass0/:gameId': {
    summary: 'Start the game; changes nothing once started. Answers the current round',
    access: 'gameRunner',
    output: round,
  },
  'POST /v1/rounds/pass/:gameId': {
    summary: 'Close the open quarter, unless `quarter` or `round` names another. Answers the current round',
    access: 'gameRunner',
    query: z.object({ quarter: idInQuery.optional(), round: idInQuery.optional() }),
    output: round,
  },
} as const satisfies EndpointTable;
