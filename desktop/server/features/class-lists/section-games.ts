import { limits } from '@shared/domain/limits';
import type { Caller } from '../../auth/tokens';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import type { SignedIn } from '../../http/services';
import { gameRow, ownsGame } from '../../records/games';
import { currentRound } from '../../records/rounds';
import { nameKey } from '../../records/users';
import { duplicateGame } from '../games/ready-made';

/** A section keeps its game from one import to the next, unless it has been archived. */
const copiesOf = (db: Store, caller: Caller, modelId: number): Row<'sectionGames'>[] =>
  db
    .all(query.selectFrom('sectionGames').selectAll().where('modelId', '=', modelId))
    .filter(({ gameId }) => ownsGame(db, caller, gameId) && !gameRow(db, gameId).archived);

export const copyFor = (db: Store, caller: Caller, modelId: number, section: string): number | undefined =>
  copiesOf(db, caller, modelId).find(({ sectionKey }) => sectionKey === nameKey(section))?.gameId;

/** A name that tells one section's game or team from another's. */
export const inSection = (name: string, section: string): string =>
  `${name.slice(0, limits.nameLength / 2)} · ${section}`.slice(0, limits.nameLength);

export function gameOfSection(call: SignedIn, modelId: number, section: string | null): number {
  const { db, caller } = call;
  if (section === null) return modelId;
  const known = copyFor(db, caller, modelId, section);
  if (known) return known;
  const name = inSection(gameRow(db, modelId).name, section);
  const gameId = duplicateGame(call, modelId, name, caller.id);
  db.run(query.insertInto('sectionGames').values({ gameId, modelId, sectionKey: nameKey(section) }));
  return gameId;
}

/** The chosen game and its sections' copies, among which a person has one seat. A finished one keeps its players. */
export const siblingGames = (db: Store, caller: Caller, modelId: number): number[] =>
  [modelId, ...copiesOf(db, caller, modelId).map(({ gameId }) => gameId)].filter(
    (gameId) => currentRound(db, gameId).status !== 'closed',
  );
