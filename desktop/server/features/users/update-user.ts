import { ApiError } from '@shared/api/errors';
import { changesOf, type UserChanges } from '@shared/api/schemas/user';
import { isStaff } from '@shared/domain/roles';
import type { Caller } from '../../auth/tokens';
import { flag } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import { parse } from '../../http/input';
import type { SignedIn } from '../../http/services';
import { changeCompany, freeCompanyName } from '../../records/companies';
import { refuseUnlessManaged } from '../../records/managed-users';
import { gameIdsOf } from '../../records/seats';
import { emailColumns, livingUser, nameKey, refuseTakenNames, userRow, userView } from '../../records/users';
import { signOutEverywhere } from '../accounts/sessions';
import { stopCoaching } from './leaving-coach';
import { tellOtherCoaches } from './login-changes';
import { adoptPicture } from './pictures';

type User = Row<'users'>;

/** Somebody must always be able to manage the host. */
export function refuseLastSuperAdmin(db: Store, { id, role }: User): void {
  if (role !== 'ROLE_SUPER_ADMIN') return;
  const others = query.selectFrom('users').select('id').where('role', '=', role).where('enabled', '=', 1);
  if (!db.get(others.where('id', '!=', id))) throw new ApiError('users.last-super-admin');
}

/** A form may send back the role and the status that it was shown: only a change needs the right. */
function refuseOverreach(caller: Caller, user: User, { role = user.role, enabled, password }: UserChanges): void {
  const isSelf = caller.id === user.id;
  if (isSelf && password) throw new ApiError('users.own-password', {}, 403);
  if (caller.role === 'ROLE_SUPER_ADMIN') return;
  if (role !== user.role || (isSelf && enabled === false)) throw new ApiError('forbidden');
}

/** A lone player's company is named after them until somebody names it otherwise. */
function followName({ db, live, caller }: SignedIn, user: User, name: string): void {
  const shared = query.selectFrom('seats').select('companyId').where('userId', '!=', user.id);
  const theirs = query
    .selectFrom('seats')
    .select('companyId')
    .where('userId', '=', user.id)
    .where('companyId', 'not in', shared);
  const namedAfter = query
    .selectFrom('companies')
    .select(['id', 'gameId'])
    .where('id', 'in', theirs)
    .where('name', '=', user.displayName);
  for (const { id, gameId } of db.all(namedAfter)) {
    const renamed = { name: freeCompanyName(db, gameId, name, id), nameApproved: flag(isStaff(caller.role)) };
    changeCompany(db, id, renamed);
  }
  for (const gameId of gameIdsOf(db, user.id)) live.changed(gameId, 'room');
}

export function updateUser(
  call: SignedIn,
  userId: number,
  changes: UserChanges,
  passwordHash: string | undefined,
): User {
  const { db, caller } = call;
  const user = livingUser(db, userId);
  const isSelf = caller.id === userId;
  if (!isSelf) refuseUnlessManaged(db, caller, userId);
  refuseOverreach(caller, user, changes);
  parse(changesOf(userView(user)), changes);
  const { username = user.username, email = user.email, role = user.role, enabled = user.enabled === 1 } = changes;
  const { displayName = user.displayName, age, gender, image } = changes;
  if (role !== user.role || !enabled) refuseLastSuperAdmin(db, user);
  refuseTakenNames(db, { username, email }, userId);
  if (image && image !== user.image) adoptPicture(db, image, userId, caller.id);

  db.run(
    query
      .updateTable('users')
      .set({ username, usernameKey: nameKey(username), displayName, age, gender, image, role, passwordHash })
      .set({ enabled: flag(enabled), ...(email !== user.email && emailColumns(email, !isSelf)) })
      .where('id', '=', userId),
  );
  if (displayName !== user.displayName) followName(call, user, displayName);
  if (isStaff(user.role) && !isStaff(role)) stopCoaching(call, userId);
  if (!isSelf && (passwordHash || email !== user.email)) tellOtherCoaches(call, userId);
  // A link mailed to the old address must not open the account any more.
  if (email !== user.email) db.run(query.deleteFrom('signInCodes').where('userId', '=', userId));
  if (passwordHash || role !== user.role || (user.enabled && !enabled)) signOutEverywhere(call, userId);
  return userRow(db, userId);
}
