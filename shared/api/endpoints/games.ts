import * as z from 'zod';
import { rules } from '../../domain/scenario/rules';
import type { EndpointTable } from '../endpoint';
import { game, gameChanges, gameSummary, newGameForm } from '../schemas/game';

const update = {
  summary: 'Change the named settings of a game',
  access: 'gameOwner',
  body: gameChanges,
  output: game,
} as const;

export const gameEndpoints = {
  'POST /v1/game': { summary: 'Create a game', access: 'staff', body: newGameForm, output: game, status: 201 },
  'PUT /v1/game/:gameId': update,
  'PUT /v1/games/:gameId': update,
  'GET /v1/games/:gameId': { summary: 'A game and its companies', access: 'gameMember', output: game },
  'GET /v1/games/:gameId/rules': {
    summary: "A game's costs, laws, opening company and decision limits, for whoever may see the game",
    access: 'signedIn',
    output: rules,
  },
  'GET /v1/gamesadmin/:adminId': {
    summary: "A coach's games, newest first; 0 lists every game that the caller owns",
    access: 'staff',
    output: z.array(gameSummary),
  },
} as const satisfies EndpointTable;
