import type { CoachedPlayer } from '@shared/api/endpoints/users';
import { ApiError } from '@shared/api/errors';
import { isStaff } from '@shared/domain/roles';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { coachTies, earnedTies } from '../../records/managed-users';
import { livingPlayer, livingUser } from '../../records/users';

export function playersOfCoach(db: Store, coachId: number): CoachedPlayer[] {
  const { role, displayName } = livingUser(db, coachId);
  if (!isStaff(role)) throw new ApiError('games.not-a-coach', { name: displayName }, 400);
  const idsIn = (ties: typeof coachTies): Set<number> =>
    new Set(db.all(ties.select('userId').where('coachId', '=', coachId)).map(({ userId }) => userId));
  const earned = idsIn(earnedTies);
  return [...idsIn(coachTies)].map((id) => ({ id, given: !earned.has(id) }));
}

export function givePlayers(db: Store, coachId: number, userIds: number[]): void {
  for (const userId of userIds) {
    db.run(
      query
        .insertInto('givenPlayers')
        .orIgnore()
        .values({ coachId, userId: livingPlayer(db, userId).id }),
    );
  }
}

export function takeBackPlayers(db: Store, coachId: number, userIds: number[]): void {
  db.run(query.deleteFrom('givenPlayers').where('coachId', '=', coachId).where('userId', 'in', userIds));
}
