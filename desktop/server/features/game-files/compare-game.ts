import { playKinds, type GameStanding, type PlayKind } from '@shared/api/endpoints/game-files';
import { lastClosedQuarter } from '@shared/domain/rounds';
import type { Caller } from '../../auth/tokens';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import { ownsGame } from '../../records/games';
import { currentRound } from '../../records/rounds';
import { seatedPlayers } from '../../records/seats';
import { factsOf, fingerprintOf, type PlayFacts } from '../../saved-files/play-facts';
import { gameInFile } from '../../saved-files/unpack';

const games = query.selectFrom('games').selectAll();

export const gameByUuid = (db: Store, uuid: string): Row<'games'> | undefined => db.get(games.where('uuid', '=', uuid));

/** The file's game as it stands here, provided that the caller runs it. */
export function ownCounterpart(db: Store, caller: Caller, carried: Store): Row<'games'> | undefined {
  const game = gameByUuid(db, gameInFile(carried).uuid);
  return game && ownsGame(db, caller, game.id) ? game : undefined;
}

/** What would be given up if the file replaced that game. */
export function lossesOf(db: Store, gameId: number, carried: Store): PlayKind[] {
  const here = factsOf(db.connection, gameId);
  const inFile = factsOf(carried.connection, gameInFile(carried).id);
  const saves = new Set(carried.all(query.selectFrom('gameSaves').selectAll()).map((save) => save.fingerprint));
  const exceeds = (one: PlayFacts, other: PlayFacts, kind: PlayKind): boolean =>
    [...one[kind]].some((fact) => !other[kind].has(fact));
  const missing = (kind: PlayKind): boolean => exceeds(here, inFile, kind);

  // The file went on from this very state, so it differs on purpose. Played quarters are too much to drop unsaid.
  if (saves.has(fingerprintOf(here))) return missing('quarters') ? playKinds.filter(missing) : [];
  // One from another version sums up its past in another way, so all that can be told is what it lacks.
  if (!saves.has(fingerprintOf(inFile))) return playKinds.filter(missing);
  // The game has changed here. What only the file has may have been removed here on purpose.
  const changed = playKinds.filter(missing);
  return changed.length > 0 ? changed : playKinds.filter((kind) => exceeds(inFile, here, kind));
}

export const standingOf = (db: Store, { id, name }: Row<'games'>): GameStanding => ({
  name,
  closedQuarters: lastClosedQuarter(currentRound(db, id)),
  players: seatedPlayers(db, id).length,
});
