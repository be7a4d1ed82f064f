import type { Timing } from '@shared/api/schemas/timing';
import { isStaff } from '@shared/domain/roles';
import type { Services } from '../../services';
import type { Caller } from '../accounts/tokens';
import { gameRow } from '../games/game-rows';
import { currentRound } from '../rounds/round-rows';
import { timeLeft } from './countdown';
import { endOf, isScheduled, pendingDeadlines, type Deadline } from './deadline-rows';
import { causeOfFailedPass } from './failed-pass';

export function timingView({ db, clock, caller }: Services & { caller: Caller }, gameId: number): Timing {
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
  const showsFailure = game.pauseReason === 'failure' && isStaff(caller.role);
  return {
    paused: game.pauseReason,
    failure: showsFailure ? (causeOfFailedPass(db, gameId) ?? null) : null,
    passWhenReady: game.passWhenReady === 1,
    countdown: countdown ? { ...left(countdown), state: running.includes(countdown) ? 'running' : stopped } : null,
    allReady: allReady ? left(allReady) : null,
    keptOpen: deadlines.some(({ kind, state }) => kind === 'allReady' && state === 'held'),
    scheduled: scheduled ? { ...left(scheduled), date: new Date(endOf(scheduled)).toISOString() } : null,
  };
}
