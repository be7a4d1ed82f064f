import * as z from 'zod';
import { limits } from '../../domain/limits';
import type { EndpointTable } from '../endpoint';
import { done, id } from '../schemas/basics';
import { company } from '../schemas/game';
import {
  batchUserForm,
  newUserForm,
  passwordChangeForm,
  session,
  typedPassword,
  user,
  userChanges,
} from '../schemas/user';

const listedUser = user.extend({ section: z.string().nullable(), awaitsApproval: z.boolean() });
export type ListedUser = z.output<typeof listedUser>;
const users = z.array(listedUser);

const participation = company.pick({ id: true, gameId: true, number: true, name: true }).extend({
  game: z.object({
    id,
    name: z.string(),
    devise: z.string(),
    nbTurns: z.number().nullable(),
    closedQuarters: z.number(),
    companyCount: z.number(),
  }),
  /** After the last quarter that the company played. */
  standing: z.object({ classement: z.number(), valeurSociete: z.number() }).nullable(),
});
export type Participation = z.output<typeof participation>;

export const userEndpoints = {
  'GET /v1/roles': { summary: 'The three roles', access: 'staff', output: z.array(user.shape.role) },
  'GET /v1/user/user': { summary: 'The players that the caller manages', access: 'staff', output: users },
  'GET /v1/user/admin': { summary: 'The coaches', access: 'superAdmin', output: users },
  'GET /v1/user/super_admin': { summary: 'The super administrators', access: 'superAdmin', output: users },
  'POST /v1/users': { summary: 'Create a user', access: 'staff', body: newUserForm, output: user, status: 201 },
  'POST /v1/multiple_users': {
    summary: 'Create several users, all or none',
    access: 'staff',
    body: z.array(batchUserForm).max(limits.usersPerBatch),
    output: z.array(user),
    status: 201,
  },
  'GET /v1/users/:userId': {
    summary: 'A user and their companies; a coach sees those in their own games',
    access: 'selfOrManager',
    output: user.extend({ hasPassword: z.boolean(), companies: z.array(participation) }),
  },
  'PUT /v1/users/:userId': {
    summary: 'Change the named fields. A new password or role, or disabling, ends every session',
    access: 'selfOrManager',
    body: userChanges,
    output: user,
  },
  'DELETE /v1/users/:userId': {
    summary: 'Erase a person. The results of their games stay, under an anonymous name',
    access: 'userManager',
    output: done,
  },
  'GET /v1/users/:userId/data': {
    summary: 'What is stored about a person, as a JSON file',
    access: 'selfOrManager',
    output: 'file',
  },
  'PUT /v1/me/password': {
    summary: "Change one's own password: every session ends, and a new one is answered",
    access: 'signedIn',
    body: passwordChangeForm,
    output: session,
  },
  'POST /v1/me/erasure': {
    summary: "Erase one's own account",
    access: 'signedIn',
    body: z.object({ currentPassword: typedPassword.optional() }),
    output: done,
  },
} as const satisfies EndpointTable;
