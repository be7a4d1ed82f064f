import { ApiError } from '@shared/api/errors';
import { query } from '../../db/query';
import { logGameAction, type Actor } from '../games/game-log';
import { gameRow } from '../games/game-rows';
import { rearmSchedule } from '../timing/deadline-rows';
import { currentRound } from './round-rows';

/** Changes nothing once the game has started. */
export function startGame(actor: Actor, gameId: number): void {
  const { db, clock, live, playingChanged } = actor;
  const round = currentRound(db, gameId);
  if (round.etat !== 0) return;
  const game = gameRow(db, gameId);
  if (game.nbTurns === null) throw new ApiError('quarters-not-set');
  db.run(query.updateTable('rounds').set({ etat: 1, openedAt: clock.now() }).where('id', '=', round.id));
  rearmSchedule(actor, game);
  logGameAction(actor, gameId, 'games.started');
  live.toGame(gameId, { type: 'game-started', gameId });
  db.afterCommit(playingChanged);
}
