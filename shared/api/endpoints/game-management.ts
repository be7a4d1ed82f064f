import * as z from 'zod';
import { criterionLimits, criterionNames } from '../../domain/settings';
import type { EndpointTable } from '../endpoint';
import { done, id, idInQuery, reference } from '../schemas/basics';
import { numberWithin } from '../schemas/catalogue-forms';
import { gameSummary } from '../schemas/game';

const criterionName = z.enum(criterionNames);
const coefficient = numberWithin(criterionLimits);
const criterion = z.object({ id, name: criterionName, coefficient: z.number() });
export type Criterion = z.output<typeof criterion>;
const gameCriteria = z.array(criterion.extend({ game: id }));

export const criteriaForm = z.partialRecord(criterionName, coefficient);

/** The list that the criteria are read as, or the coefficients by name. */
const criteriaFields = z.preprocess((fields: z.input<typeof criteriaForm> | Partial<Criterion>[]) => {
  return Array.isArray(fields) ? Object.fromEntries(fields.map((field) => [field?.name, field?.coefficient])) : fields;
}, criteriaForm);

export const gameManagementEndpoints = {
  'POST /game/assignAdmin': {
    summary: 'Add a coach to a game',
    access: 'gameOwner',
    gameIn: ['query', 'gameId'],
    query: z.object({ gameId: idInQuery, adminId: idInQuery }),
    output: gameSummary,
  },
  'DELETE /v1/games/:gameId': {
    summary: 'Delete a game, or archive it if it has a closed quarter',
    whileArchived: true,
    access: 'gameOwner',
    output: done.extend({ archived: z.boolean() }),
  },
  'POST /v1/games/:gameId/archive': {
    summary: 'Archive a game: it leaves the lists, and nothing of it is lost',
    whileArchived: true,
    access: 'gameOwner',
    output: done,
  },
  'GET /v1/archived_games': {
    summary: 'The archived games that the caller owns, newest first',
    access: 'staff',
    output: z.array(gameSummary),
  },
  'POST /v1/archived_games/:gameId/restore': {
    summary: 'Bring an archived game back. Its timers stay paused',
    whileArchived: true,
    access: 'gameOwner',
    output: gameSummary,
  },
  'DELETE /v1/archived_games/:gameId': {
    summary: 'Delete an archived game, with its results',
    access: 'superAdmin',
    output: done,
  },

  'GET /gameCriteria/all': {
    summary: 'Every criterion, with the coefficient that a new game gives it',
    access: 'staff',
    output: z.array(criterion),
  },
  'GET /v1/criterias': {
    summary: "A game's criteria",
    access: 'gameMember',
    gameIn: ['query', 'game'],
    query: z.object({ game: reference }),
    output: gameCriteria,
  },
  'PUT /v1/criteria/game/:gameId': {
    summary: 'Change the named criteria, for the quarters still to play',
    access: 'gameOwner',
    body: z.object({ gameId: reference.optional(), fields: criteriaFields }),
    output: gameCriteria,
  },
} as const satisfies EndpointTable;
