import { found } from '../../db/found';
import { named, query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';

const seats = query.selectFrom('seats');
const ofGame = seats.where('gameId', '=', named('gameId'));
const seatQuery = ofGame.select('companyId').where('userId', '=', named('userId')).compile();
const playersQuery = ofGame.select('userId').compile();
const membersQuery = seats.select('userId').where('companyId', '=', named('companyId')).compile();
const gamesQuery = seats.select('gameId').where('userId', '=', named('userId')).compile();
const companyQuery = query.selectFrom('companies').selectAll().where('id', '=', named('id')).compile();

export const companyRow = (db: Store, id: number): Row<'companies'> => found(db.get(companyQuery, { id }));

export const companyRowsOf = (db: Store, gameId: number): Row<'companies'>[] =>
  db.all(query.selectFrom('companies').selectAll().where('gameId', '=', gameId).orderBy('number'));

export const companyIdOf = (db: Store, gameId: number, userId: number): number | undefined =>
  db.get(seatQuery, { gameId, userId })?.companyId;

export const playerIdsOf = (db: Store, gameId: number): number[] =>
  db.all(playersQuery, { gameId }).map(({ userId }) => userId);

export const memberIdsOf = (db: Store, companyId: number): number[] =>
  db.all(membersQuery, { companyId }).map(({ userId }) => userId);

export const gameIdsOf = (db: Store, userId: number): number[] =>
  db.all(gamesQuery, { userId }).map(({ gameId }) => gameId);

export function teammateIdsOf(db: Store, gameId: number, userId: number): number[] {
  const companyId = companyIdOf(db, gameId, userId);
  return companyId === undefined ? [] : memberIdsOf(db, companyId).filter((id) => id !== userId);
}
