import type { GameStanding } from '@shared/api/endpoints/game-files';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import type { Caller } from '../accounts/tokens';
import { badFile } from '../backups/unpack';
import { ownsGame } from '../games/game-rows';
import { currentRound, lastClosedNb } from '../rounds/round-rows';
import { playerIdsOf } from '../seats/seat-rows';
import { fingerprintOf } from './fingerprint';

const games = query.selectFrom('games').selectAll();

export function gameInFile(carried: Store): Row<'games'> {
  const [game, another] = carried.all(games.limit(2));
  if (!game || another || !carried.get(query.selectFrom('rounds').select('id'))) throw badFile('damaged');
  return game;
}

export const gameByUuid = (db: Store, uuid: string): Row<'games'> | undefined => db.get(games.where('uuid', '=', uuid));

/** The file's game as it stands here, provided that the caller runs it. */
export function ownCounterpart(
  db: Store,
  caller: Caller,
  carried: Store,
): (Row<'games'> & { newer: boolean }) | undefined {
  const game = gameByUuid(db, gameInFile(carried).uuid);
  if (!game || !ownsGame(db, caller, game.id)) return undefined;
  const saves = query.selectFrom('gameSaves').select('gameId');
  return { ...game, newer: !carried.get(saves.where('fingerprint', '=', fingerprintOf(db.connection, game.id))) };
}

export const standingOf = (db: Store, { id, name }: Row<'games'>): GameStanding => ({
  name,
  closedQuarters: lastClosedNb(currentRound(db, id)),
  players: playerIdsOf(db, id).length,
});
