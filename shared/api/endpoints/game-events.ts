import * as z from 'zod';
import { limits } from '../../domain/limits';
import type { EndpointTable } from '../endpoint';
import { done, orInDigits, reference, wholeNumber } from '../schemas/basics';
import { eventGame } from '../schemas/catalogue';

const quarter = wholeNumber(1, limits.quarters);

const association = z
  .object({
    game: reference,
    event: reference,
    frequency: quarter.prefault(1),
    quarter: quarter.nullish(),
    firstQuarter: quarter.nullish(),
    announced: orInDigits(z.literal([true, 2, false, 1], 'invalid'))
      .prefault(true)
      .transform((announced) => announced === true || announced === 2),
  })
  .refine(({ quarter, firstQuarter }) => quarter ?? firstQuarter, { path: ['firstQuarter'], error: 'required' });
export type Association = z.output<typeof association>;

const list = {
  summary: "A game's events. A player sees a private one only once it has struck",
  access: 'gameMember',
  output: z.array(eventGame),
} as const;

export const gameEventEndpoints = {
  'GET /v1/gameevent/:gameId': list,
  'GET /v1/event_games': { ...list, gameIn: ['query', 'game'], query: z.object({ game: reference }) },
  'POST /v1/event_games': {
    summary: 'Place an event on quarter `nbTour`, or on `frequency` quarters from `nbTrimestre`. Answers the first',
    access: 'gameOwner',
    gameIn: ['body', 'game'],
    body: association,
    output: eventGame,
    status: 201,
  },
  'DELETE /v1/event_games/:eventGameId': {
    summary: 'Take an event off a quarter that has not been played',
    access: 'gameOwner',
    output: done,
  },
} as const satisfies EndpointTable;
