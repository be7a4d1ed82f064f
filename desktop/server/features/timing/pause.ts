import type { PauseReason } from '@shared/api/schemas/timing';
import { query } from '../../db/query';
import type { Services } from '../../services';
import { gameRow } from '../games/game-rows';
import { changeDeadline, deadlineOf, dropDeadline, rearmSchedule } from './deadline-rows';

/** Nothing passes by itself until the game resumes. Players still decide, and the coach may still pass. */
export function pauseGame({ db, clock, live }: Services, gameId: number, pauseReason: PauseReason): void {
  const pausedAt = gameRow(db, gameId).pausedAt ?? clock.now();
  db.run(query.updateTable('games').set({ pausedAt, pauseReason }).where('id', '=', gameId));
  dropDeadline(db, gameId, 'allReady');
  live.changed(gameId, 'game');
}

/** The countdown goes on from where it stood, and the schedule from its next hour. */
export function resumeGame(services: Services, gameId: number): void {
  const { db, clock, live } = services;
  const game = gameRow(db, gameId);
  if (game.pausedAt === null) return;
  const pauseMs = clock.now() - game.pausedAt;
  const countdown = deadlineOf(db, gameId, 'countdown');
  if (countdown?.state === 'running') {
    const { dueAt, warnAt } = countdown;
    changeDeadline(db, countdown, { dueAt: dueAt + pauseMs, warnAt: warnAt === null ? null : warnAt + pauseMs });
  }
  db.run(query.updateTable('games').set({ pausedAt: null, pauseReason: null }).where('id', '=', gameId));
  rearmSchedule(services, game);
  live.changed(gameId, 'game');
}
