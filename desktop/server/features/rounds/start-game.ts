import { ApiError } from '@shared/api/errors';
import { query } from '../../db/query';
import type { Actor } from '../../http/services';
import { logGameAction } from '../../records/game-log';
import { gameRow } from '../../records/games';
import { currentRound } from '../../records/rounds';
import { rearmSchedule } from '../timing/schedule';

/** Changes nothing once the game has started. */
export function startGame(actor: Actor, gameId: number): void {
  const { db, clock, live, playingChanged } = actor;
  const round = currentRound(db, gameId);
  if (round.status !== 'waiting') return;
  const game = gameRow(db, gameId);
  if (game.quarterCount === null) throw new ApiError('quarters-not-set');
  db.run(query.updateTable('rounds').set({ status: 'open', openedAt: clock.now() }).where('id', '=', round.id));
  rearmSchedule(actor, game);
  logGameAction(actor, gameId, 'games.started');
  live.toGame(gameId, { type: 'game-started', gameId });
  db.afterCommit(playingChanged);
}
