import type { SelectQueryBuilder } from 'kysely';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row, Tables } from '../../db/tables';
import type { Caller } from '../accounts/tokens';

/** Everyone for a super administrator. For a coach, the players they created or who play in their games. */
export function managedUsers({ id, role }: Caller): SelectQueryBuilder<Tables, 'users', Row<'users'>> {
  const users = query.selectFrom('users').selectAll('users').where('users.erased', '=', 0);
  if (role === 'ROLE_SUPER_ADMIN') return users;
  const taught = query
    .selectFrom('gameAdmins')
    .innerJoin('seats', 'seats.gameId', 'gameAdmins.gameId')
    .select('seats.userId')
    .where('gameAdmins.userId', '=', id);
  return users
    .where('users.role', '=', 'ROLE_USER')
    .where((user) => user.or([user('users.createdBy', '=', id), user('users.id', 'in', taught)]));
}

export const managesUser = (db: Store, caller: Caller, userId: number): boolean =>
  caller.role === 'ROLE_SUPER_ADMIN' || db.get(managedUsers(caller).where('users.id', '=', userId)) !== undefined;
