import { fromJson } from '../../db/columns';
import type { ListedDetails } from '../../db/migrations/player-coaches';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { othersPlayerIds } from './managed-users';

export const listedFields = ['email', 'section', 'studentId', 'lmsId', 'lmsLogin'] as const;
type Details = ListedDetails & { userId: number };

/** A gradebook goes by the coach's own list where there is one, and learns nothing from another coach's player. */
export function knownDetails(db: Store, gameId: number): <Player extends Details>(player: Player) => Player {
  const withheld = othersPlayerIds(db, gameId);
  const rows = db.all(query.selectFrom('listedDetails').selectAll().where('gameId', '=', gameId));
  const listed = new Map(rows.map((row) => [row.userId, fromJson(row.details)]));
  return (player) => {
    const own = withheld.has(player.userId) ? undefined : player;
    const details = listedFields.map((field) => [field, listed.get(player.userId)?.[field] ?? own?.[field] ?? null]);
    return { ...player, ...Object.fromEntries(details) };
  };
}
