import type { StaffAction } from '@shared/api/schemas/settings';
import { query } from '../../db/query';
import type { Store } from '../../db/store';

/** People are named as they are today, so that erasing one erases them here too. */
export function latestStaffActions(db: Store, limit: number): StaffAction[] {
  const rows = db.all(
    query
      .selectFrom('staffLog')
      .leftJoin('users as actor', 'actor.id', 'staffLog.actorId')
      .leftJoin('users', 'users.id', 'staffLog.userId')
      .leftJoin('games', 'games.id', 'staffLog.gameId')
      .selectAll('staffLog')
      .select(['actor.displayName as actorName', 'users.displayName as userName', 'games.name as gameName'])
      .orderBy('staffLog.id', 'desc')
      .limit(limit),
  );
  return rows.map(({ id, createdAt, route, created, label, ...row }) => ({
    ...{ id, route, label },
    date: new Date(createdAt).toISOString(),
    created: created === 1,
    actor: { id: row.actorId, name: row.actorName },
    game: row.gameId === null ? null : { id: row.gameId, name: row.gameName },
    user: row.userId === null ? null : { id: row.userId, name: row.userName },
  }));
}
