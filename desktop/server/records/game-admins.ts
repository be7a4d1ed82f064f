import { ApiError } from '@shared/api/errors';
import { isStaff } from '@shared/domain/roles';
import { query } from '../db/query';
import type { Store } from '../db/store';
import { userBySignInName, userRow } from './users';

/** `admins` holds ids or usernames of staff. */
export function addAdmins(db: Store, gameId: number, admins: (number | string)[]): void {
  for (const admin of admins) {
    const user = typeof admin === 'number' ? userRow(db, admin) : userBySignInName(db, admin);
    if (!user || !isStaff(user.role)) throw new ApiError('games.not-a-coach', { name: admin }, 400);
    db.run(query.insertInto('gameAdmins').orIgnore().values({ gameId, userId: user.id }));
  }
}

export function replaceAdmins(db: Store, gameId: number, admins: (number | string)[]): void {
  db.run(query.deleteFrom('gameAdmins').where('gameId', '=', gameId));
  addAdmins(db, gameId, admins);
}
