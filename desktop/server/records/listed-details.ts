import { fromJson, toJson } from '../db/columns';
import { query } from '../db/query';
import type { Store } from '../db/store';
import { listedFields, type ListedDetails } from '../db/stored-json';
import { othersPlayerIds } from './managed-users';

type Details = ListedDetails & { userId: number };

/** Without `listed`, the account itself is up to date. */
export function keepListedDetails(db: Store, gameId: number, userId: number, listed?: ListedDetails): void {
  db.run(query.deleteFrom('listedDetails').where('gameId', '=', gameId).where('userId', '=', userId));
  if (!listed) return;
  const { email, section, studentId, lmsId, lmsLogin } = listed;
  const details = toJson({ email, section, studentId, lmsId, lmsLogin });
  db.run(query.insertInto('listedDetails').values({ gameId, userId, details }));
}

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
