import * as z from 'zod';
import { limits } from '../../domain/limits';
import type { EndpointTable } from '../endpoint';
import { batchUserForm, newUserForm, user } from '../schemas/user';

const users = z.array(user);

export const userEndpoints = {
  'GET /v1/user/user': { summary: 'The players that the caller manages', access: 'staff', output: users },
  'GET /v1/user/admin': { summary: 'The coaches', access: 'superAdmin', output: users },
  'GET /v1/user/super_admin': { summary: 'The super administrators', access: 'superAdmin', output: users },
  'POST /v1/users': { summary: 'Create a user', access: 'staff', body: newUserForm, output: user, status: 201 },
  'POST /v1/multiple_users': {
    summary: 'Create several users, all or none',
    access: 'staff',
    body: z.array(batchUserForm).max(limits.usersPerBatch),
    output: users,
    status: 201,
  },
} as const satisfies EndpointTable;
