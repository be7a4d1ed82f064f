import { keptCopyDays } from '@shared/domain/saved-files';
import { found } from '../db/found';
import { query } from '../db/query';
import type { Store } from '../db/store';
import type { Row } from '../db/tables';
import { dayMs, type Clock } from '../system/clock';
import type { Identity } from './users';

type KeptCopy = Omit<Row<'keptGames'>, 'file'>;

export const keptForMs = keptCopyDays * dayMs;

const copies = query.selectFrom('keptGames');

export const keptFile = (db: Store, keptId: number): Buffer =>
  found(db.get(copies.select('file').where('id', '=', keptId))).file;

/** The game's coaches today or, once it is deleted, those that it had last and who are still staff. */
export function keeperIdsOf(db: Store, gameId: number): number[] {
  const latest = copies.select(({ fn }) => fn.max('id').as('id')).where('gameId', '=', gameId);
  const coaches = db.get(query.selectFrom('games').select('id').where('id', '=', gameId))
    ? query.selectFrom('gameAdmins').select('userId').where('gameId', '=', gameId)
    : query.selectFrom('keptPeople').select('userId').where('keptId', '=', latest).where('isCoach', '=', 1);
  const staff = query.selectFrom('users').select('id').where('role', '!=', 'ROLE_USER');
  return db.all(staff.where('id', 'in', coaches)).map(({ id }) => id);
}

/** Newest first. */
export function copiesOpenTo({ db, clock, caller }: { db: Store; clock: Clock; caller: Identity }): KeptCopy[] {
  const unexpired = copies
    .select(['id', 'gameId', 'name', 'reason', 'closedQuarters', 'keptAt'])
    .where('keptAt', '>=', clock.now() - keptForMs);
  return db
    .all(unexpired.orderBy('id', 'desc'))
    .filter(({ gameId }) => caller.role === 'ROLE_SUPER_ADMIN' || keeperIdsOf(db, gameId).includes(caller.id));
}
