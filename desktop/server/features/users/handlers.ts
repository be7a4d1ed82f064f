import type * as z from 'zod';
import type { userEndpoints } from '@shared/api/endpoints/users';
import { ApiError } from '@shared/api/errors';
import type { batchUserForm, User } from '@shared/api/schemas/user';
import { isStaff, type RoleName } from '@shared/domain/roles';
import { found } from '../../db/found';
import type { Commit, Handlers } from '../../http/handler';
import type { Services } from '../../services';
import { hashInBulk } from '../accounts/passwords';
import type { Caller } from '../accounts/tokens';
import { managedUsers } from './managed-users';
import { createUser, refuseTakenNames, userView } from './user-rows';

type StaffCall = Services & { caller: Caller };

const listRole =
  (role: RoleName) =>
  ({ db, caller }: StaffCall): User[] =>
    db.all(managedUsers(caller).where('role', '=', role).orderBy('id')).map(userView);

async function createUsers(call: StaffCall, commit: Commit, forms: z.output<typeof batchUserForm>[]): Promise<User[]> {
  const { db, clock, caller } = call;
  if (caller.role !== 'ROLE_SUPER_ADMIN' && forms.some(({ role }) => isStaff(role))) throw new ApiError('forbidden');
  // Before the hashing too, so that a clash is reported at once.
  for (const form of forms) refuseTakenNames(db, form);
  const users = await Promise.all(
    forms.map(async ({ password, ...profile }) => ({ ...profile, passwordHash: await hashInBulk(password) })),
  );
  return commit(() => users.map((user) => userView(createUser(db, clock, { ...user, createdBy: caller.id }))));
}

export const userHandlers: Handlers<typeof userEndpoints> = {
  'GET /v1/user/user': listRole('ROLE_USER'),
  'GET /v1/user/admin': listRole('ROLE_ADMIN'),
  'GET /v1/user/super_admin': listRole('ROLE_SUPER_ADMIN'),
  'POST /v1/users': { slow: async (call, commit) => found((await createUsers(call, commit, [call.body]))[0]) },
  'POST /v1/multiple_users': { slow: (call, commit) => createUsers(call, commit, call.body) },
};
