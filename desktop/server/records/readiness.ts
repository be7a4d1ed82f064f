import { named, query } from '../db/query';
import type { Store } from '../db/store';
import type { Row } from '../db/tables';
import type { RoundState } from './rounds';

type NamedCompany = Pick<Row<'companies'>, 'id' | 'number' | 'name'>;

const decided = query.selectFrom('decisions').select('companyId').where('roundId', '=', named('id'));
const ready = decided.where('ready', '=', 1);
// An erased player keeps their seat, for the record.
const withPlayers = query
  .selectFrom('seats')
  .innerJoin('users', 'users.id', 'seats.userId')
  .select('companyId')
  .where('gameId', '=', named('gameId'))
  .where('erased', '=', 0);
const awaited = query
  .selectFrom('companies')
  .select(['id', 'number', 'name'])
  .where('gameId', '=', named('gameId'))
  .where('bot', 'is', null)
  // Nobody waits for a company that has lost all its players.
  .where('id', 'in', withPlayers)
  .orderBy('number');
const notReady = awaited.where('id', 'not in', ready);
const anyUndecidedQuery = awaited.where('id', 'not in', decided).limit(1).compile();
const notReadyQuery = notReady.compile();
const anyNotReadyQuery = notReady.limit(1).compile();
const anyReadyQuery = ready.limit(1).compile();

export const companiesNotReady = (db: Store, { id, gameId }: RoundState): NamedCompany[] =>
  db.all(notReadyQuery, { id, gameId });

/** Every company has saved something, validated or not. */
export const hasEveryoneDecided = (db: Store, { id, gameId }: RoundState): boolean =>
  !db.get(anyUndecidedQuery, { id, gameId });

/** Somebody must have validated, or a game of bots alone would play itself out. */
export const isEveryoneReady = (db: Store, { id, gameId }: RoundState): boolean =>
  !db.get(anyNotReadyQuery, { id, gameId }) && db.get(anyReadyQuery, { id }) !== undefined;

/** By company. One that has saved nothing in the round is absent. */
export function readinessOf(db: Store, roundId: number): Map<number, boolean> {
  const sheets = db.all(query.selectFrom('decisions').select(['companyId', 'ready']).where('roundId', '=', roundId));
  return new Map(sheets.map(({ companyId, ready }) => [companyId, ready === 1]));
}
