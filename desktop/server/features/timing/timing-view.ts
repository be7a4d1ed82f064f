import type { Timing } from '@shared/api/schemas/timing';
import type { Services } from '../../services';
import { gameRow } from '../games/game-rows';
import { currentRound } from '../rounds/round-rows';
import { timeLeft } from './countdown';
import { isScheduled, pendingDeadlines, type Deadline } from './deadline-rows';

export function timingView({ db, clock }: Services, gameId: number): Timing {
  const game = gameRow(db, gameId);
  const deadlines = currentRound(db, gameId).etat === 1 ? pendingDeadlines(db, gameId) : [];
  const running = deadlines.filter(({ state }) => state === 'running' && game.pausedAt === null);
  const countdown = deadlines.find(({ kind }) => kind === 'countdown');
  const allReady = running.find(({ kind }) => kind === 'allReady');
  const scheduled = running.find(isScheduled);
  const left = (deadline: Deadline): { remainingMs: number } => ({
    remainingMs: timeLeft(deadline, game, clock.now()),
  });
  const stopped = countdown?.state === 'overdue' ? 'overdue' : 'held';
  return {
    paused: game.pauseReason,
    passWhenReady: game.passWhenReady === 1,
    countdown: countdown ? { ...left(countdown), state: running.includes(countdown) ? 'running' : stopped } : null,
    allReady: allReady ? left(allReady) : null,
    scheduled: scheduled ? { ...left(scheduled), date: new Date(scheduled.dueAt).toISOString() } : null,
  };
}
