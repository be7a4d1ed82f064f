import { flag } from '../../db/columns';
import { query } from '../../db/query';
import type { Services } from '../../http/services';
import { pendingDeadlines } from '../../records/deadlines';
import { adminIdsOf, changeGame, gameRow } from '../../records/games';
import { keepJoinedPlayers } from '../../records/managed-users';
import { currentRound } from '../../records/rounds';
import { playerIdsOf } from '../../records/seats';
import { keepCopy } from '../kept-copies/keep-copy';
import { pauseGame } from '../timing/pause';

/** Its people are read now: after a deletion nothing says who they were. */
function listsChanged({ db, live, playingChanged }: Services, gameId: number): void {
  live.toUsers([...playerIdsOf(db, gameId), ...adminIdsOf(db, gameId)], { type: 'changed', topic: 'games', gameId });
  db.afterCommit(playingChanged);
}

export function deleteGame(services: Services, gameId: number): void {
  keepCopy(services, gameId, 'delete');
  keepJoinedPlayers(services.db, gameId);
  listsChanged(services, gameId);
  services.db.run(query.deleteFrom('games').where('id', '=', gameId));
}

export function setArchived(services: Services, gameId: number, archived: boolean): void {
  const { db } = services;
  const { passWhenReady, pausedAt } = gameRow(db, gameId);
  const isTimed =
    currentRound(db, gameId).status === 'open' && (passWhenReady || pendingDeadlines(db, gameId).length > 0);
  // Otherwise the deadlines missed meanwhile would pass a quarter the moment it came back.
  if (archived && isTimed && pausedAt === null) pauseGame(services, gameId, 'coach');
  changeGame(db, gameId, { archived: flag(archived) });
  listsChanged(services, gameId);
  services.live.changed(gameId, 'game');
}
