import { query } from '../db/query';
import type { Store } from '../db/store';
import type { Row } from '../db/tables';
import { codeAsIssued, readableCode } from './readable-code';

export const gameByJoinCode = (db: Store, typed: string): Row<'games'> | undefined =>
  db.get(query.selectFrom('games').selectAll().where('joinCode', '=', codeAsIssued(typed)));

export function freeJoinCode(db: Store): string {
  const code = readableCode(6);
  return gameByJoinCode(db, code) ? freeJoinCode(db) : code;
}
