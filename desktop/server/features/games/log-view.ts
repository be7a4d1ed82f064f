import { sql } from 'kysely';
import type { LogEntry } from '@shared/api/endpoints/running';
import { fromJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { isoDate } from '../../system/clock';

/** The log holds ids. Names are looked up on reading, so that an erased person leaves none behind. */
export function logOf(db: Store, gameId: number): LogEntry[] {
  const rows = db.all(
    query
      .selectFrom('gameLog')
      .leftJoin('users as author', 'author.id', 'gameLog.userId')
      .leftJoin('users as player', (join) =>
        join.on('player.id', '=', sql<number>`coalesce(details ->> 'playerId', details ->> 'userId')`),
      )
      .leftJoin('companies', (join) => join.on('companies.id', '=', sql<number>`details ->> 'companyId'`))
      .select(['gameLog.id', 'gameLog.createdAt', 'action', 'details'])
      .select(['author.displayName as by', 'player.displayName as player', 'companies.name as company'])
      .where('gameLog.gameId', '=', gameId)
      .orderBy('gameLog.id', 'desc'),
  );
  return rows.map(({ id, createdAt, by, action, details, player, company }) => ({
    ...{ id, by, action, date: isoDate(createdAt) },
    details: { ...fromJson(details), ...(player && { player }), ...(company && { company }) },
  }));
}
