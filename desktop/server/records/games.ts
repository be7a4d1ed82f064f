import { randomInt } from 'node:crypto';
import { found } from '../db/found';
import { named, query } from '../db/query';
import type { Store } from '../db/store';
import type { Changes, Row } from '../db/tables';
import type { Identity } from './users';

const gameQuery = query.selectFrom('games').selectAll().where('id', '=', named('id')).compile();
const adminsQuery = query.selectFrom('gameAdmins').select('userId').where('gameId', '=', named('gameId')).compile();

export const gameRow = (db: Store, id: number): Row<'games'> => found(db.get(gameQuery, { id }));

export const adminIdsOf = (db: Store, gameId: number): number[] =>
  db.all(adminsQuery, { gameId }).map(({ userId }) => userId);

export const ownsGame = (db: Store, { id, role }: Identity, gameId: number): boolean =>
  role === 'ROLE_SUPER_ADMIN' || (role === 'ROLE_ADMIN' && adminIdsOf(db, gameId).includes(id));

export const newSeed = (): number => randomInt(2 ** 32);

export function changeGame(db: Store, id: number, changes: Changes<'games'>): void {
  db.run(query.updateTable('games').set(changes).where('id', '=', id));
}
