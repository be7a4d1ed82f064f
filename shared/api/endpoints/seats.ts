import * as z from 'zod';
import { limits } from '../../domain/limits';
import type { EndpointTable } from '../endpoint';
import { id, name, orInDigits } from '../schemas/basics';
import { company } from '../schemas/game';
import { person, user } from '../schemas/user';

const team = z.union([z.literal(''), name, z.number().transform(String)]).nullish();

export const seatEndpoints = {
  'POST /v1/invit/game/:gameId': {
    summary: 'Seat players: each team, or player without one, gets a company. Answers their companies',
    access: 'gameOwner',
    body: z.array(z.object({ id: orInDigits(id), team })).max(limits.usersPerBatch),
    output: z.array(company),
    status: 201,
  },
  'GET /v1/users_assigned/game/:gameId': {
    summary: "The game's players. Address, age and gender are null unless the caller manages the account",
    access: 'gameOwner',
    output: z.array(user.extend({ companyId: id, managed: z.boolean() })),
  },
  'GET /v1/users_not_assigned/game/:gameId': {
    summary: "The caller's players, and those who have no coach, less those already in the game",
    access: 'gameOwner',
    output: z.array(person),
  },
  'GET /v1/companies/:companyId': { summary: 'A company and its players', access: 'companyMember', output: company },
  'GET /v1/companies/user/:userId/game/:gameId': {
    summary: "A player's company in a game. A player may ask for their own",
    access: 'gameMember',
    output: company,
  },
} as const satisfies EndpointTable;
