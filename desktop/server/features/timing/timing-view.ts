import type { Timing } from '@shared/api/schemas/timing';
import { isStaff } from '@shared/domain/roles';
import type { Row } from '../../db/tables';
import type { Services, SignedIn } from '../../http/services';
import { datedRows, endOf, isScheduled, pendingDeadlines, type Deadline } from '../../records/deadlines';
import { gameRow } from '../../records/games';
import { currentRound } from '../../records/rounds';
import { isoDate } from '../../system/clock';
import { timeLeft } from './countdown';
import { causeOfFailedPass } from './failed-pass';
import { nextTimeAt } from './wall-clock';

/** A pass that the coach may be counting on, and that would leave the open quarter too little time. */
function comingSkip({ db, clock }: Pick<Services, 'db' | 'clock'>, game: Row<'games'>, next?: Deadline): string | null {
  const now = clock.now();
  const skipped = datedRows(db, game.id).flatMap(({ state, dueAt }) => (state === 'skipped' ? dueAt : []));
  if (game.passesDaily === 1 && game.hour !== null) skipped.push(nextTimeAt(clock, game.hour, now));
  const first = Math.min(...skipped.filter((time) => time > now));
  return first < (next ? Math.min(next.dueAt, endOf(next)) : Infinity) ? isoDate(first) : null;
}

export function timingView({ db, clock, caller }: SignedIn, gameId: number): Timing {
  const game = gameRow(db, gameId);
  const isOpen = currentRound(db, gameId).status === 'open';
  const deadlines = isOpen ? pendingDeadlines(db, gameId) : [];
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
    scheduled: scheduled ? { ...left(scheduled), date: isoDate(endOf(scheduled)) } : null,
    skipped:
      isOpen && game.pausedAt === null && isStaff(caller.role) ? comingSkip({ db, clock }, game, scheduled) : null,
  };
}
