import { limits } from '@shared/domain/limits';
import { fromJson, toJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import { companyIdOf, companyRowsOf } from '../seats/seat-rows';
import { nameKey } from './user-rows';

type Rewrite = (text: string) => string;

const shortestTellingWord = 3;
/** Values that are codes, and may be spelt like a name by chance. */
const codeKeys = ['eventKey', 'currency'];

const wordsOf = (name: string): string[] => nameKey(name).match(/[\p{L}\p{M}]+/gu) ?? [];

function replacing(terms: string[], anonymous: string): Rewrite {
  if (terms.length === 0) return (text) => text;
  const longestFirst = [...terms].sort((a, b) => b.length - a.length);
  const any = longestFirst.map((term) => term.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|');
  const mention = new RegExp(`(?<![\\p{L}\\p{N}])(?:${any})(?: (?:${any}))*(?![\\p{L}\\p{N}])`, 'giu');
  return (text) => text.replace(mention, anonymous);
}

function rewriteDetails(db: Store, table: 'gameLog' | 'notifications', gameId: number, rewrite: Rewrite): void {
  for (const { id, details } of db.all(
    query.selectFrom(table).select(['id', 'details']).where('gameId', '=', gameId),
  )) {
    const values = Object.entries(fromJson(details)).map(
      ([key, value]) => [key, typeof value === 'string' && !codeKeys.includes(key) ? rewrite(value) : value] as const,
    );
    const rewritten = toJson(Object.fromEntries(values));
    if (rewritten !== details) db.run(query.updateTable(table).set({ details: rewritten }).where('id', '=', id));
  }
}

/**
 * Replaces a person's name wherever people typed it in a game. A single word of it, such as a first name,
 * goes from their own company's name, and from messages unless a classmate bears it too.
 */
export function replaceMentions(db: Store, gameId: number, user: Row<'users'>, anonymous: string): void {
  const classmates = db.all(
    query
      .selectFrom('seats')
      .innerJoin('users', 'users.id', 'seats.userId')
      .select(['displayName', 'companyId'])
      .where('gameId', '=', gameId)
      .where('userId', '!=', user.id),
  );
  const sharedWords = new Set(classmates.flatMap(({ displayName }) => wordsOf(displayName)));
  const names = [user.displayName, user.username, user.email ?? []].flat();
  const words = wordsOf(user.displayName).filter((word) => word.length >= shortestTellingWord);
  const inOwnName = replacing([...names, ...words], anonymous);
  const inOtherName = replacing(names, anonymous);
  const inText = replacing([...names, ...words.filter((word) => !sharedWords.has(word))], anonymous);

  const ownId = companyIdOf(db, gameId, user.id);
  // The company of "Amira Ben Salah" is not named after another "Amira".
  const ofNamesakes = new Set(
    classmates.filter(({ displayName }) => inOtherName(displayName) !== displayName).map(({ companyId }) => companyId),
  );
  for (const { id, name } of companyRowsOf(db, gameId)) {
    if (id !== ownId && ofNamesakes.has(id)) continue;
    const renamed = (id === ownId ? inOwnName : inOtherName)(name).slice(0, limits.nameLength);
    if (renamed !== name) db.run(query.updateTable('companies').set({ name: renamed }).where('id', '=', id));
  }
  const ownGame = query
    .selectFrom('games')
    .select('name')
    .where('id', '=', gameId)
    .where('gameType', '=', 'individual');
  for (const { name } of db.all(ownGame)) {
    db.run(query.updateTable('games').set('name', inOwnName(name)).set('description', '').where('id', '=', gameId));
  }
  for (const { id, reason } of db.all(query.selectFrom('adjustments').selectAll().where('gameId', '=', gameId))) {
    db.run(query.updateTable('adjustments').set('reason', inText(reason)).where('id', '=', id));
  }
  rewriteDetails(db, 'gameLog', gameId, inText);
  rewriteDetails(db, 'notifications', gameId, inText);
}
