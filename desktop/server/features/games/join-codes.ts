import { randomInt } from 'node:crypto';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';

// Nothing that reads as something else from the back of a room, and no vowel to spell a word with.
const alphabet = '2345679CDFGHJKMNPQRTVWXZ';
const length = 6;

/** Case, spaces and hyphens are ignored. */
export function gameByJoinCode(db: Store, typed: string): Row<'games'> | undefined {
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return db.get(query.selectFrom('games').selectAll().where('joinCode', '=', code));
}

export function freeJoinCode(db: Store): string {
  const code = Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join('');
  return gameByJoinCode(db, code) ? freeJoinCode(db) : code;
}
