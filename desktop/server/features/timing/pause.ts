import type { PauseReason } from '@shared/api/schemas/timing';
import type { Services } from '../../http/services';
import { deadlineOf, dropDeadline } from '../../records/deadlines';
import { changeGame, gameRow } from '../../records/games';
import { continueCountdown, timeLeft } from './countdown';
import { resumeSchedule } from './schedule';

/** Nothing passes by itself until the game resumes. Players still decide, and the coach may still pass. */
export function pauseGame({ db, clock, live }: Services, gameId: number, pauseReason: PauseReason): void {
  const pausedAt = gameRow(db, gameId).pausedAt ?? clock.now();
  changeGame(db, gameId, { pausedAt, pauseReason });
  // A held wait is the coach's "Keep it open", which lasts as long as the quarter.
  if (deadlineOf(db, gameId, 'allReady')?.state === 'running') dropDeadline(db, gameId, 'allReady');
  live.changed(gameId, 'game');
}

/** The countdown goes on from where it stood, and the schedule from its next hour. */
export function resumeGame(services: Services, gameId: number): void {
  const { db, clock, live } = services;
  const game = gameRow(db, gameId);
  if (game.pausedAt === null) return;
  const now = clock.now();
  const countdown = deadlineOf(db, gameId, 'countdown');
  if (countdown?.state === 'running') continueCountdown(db, countdown, now, timeLeft(countdown, game, now));
  changeGame(db, gameId, { pausedAt: null, pauseReason: null });
  resumeSchedule(services, game, now - game.pausedAt);
  live.changed(gameId, 'game');
}
