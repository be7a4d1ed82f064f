import type { Row } from '../../db/tables';
import type { Services } from '../../http/services';
import {
  changeDeadline,
  datedRows,
  deadlineOf,
  dropDeadline,
  isScheduled,
  pendingDeadlines,
  runningUntil,
  setDeadline,
  type Deadline,
} from '../../records/deadlines';
import { currentRound } from '../../records/rounds';
import { hourMs } from '../../system/clock';
import { nextTimeAt } from './wall-clock';

/**
 * The least time that a scheduled pass leaves a quarter: a fourth of the schedule's interval, and never less than the
 * hour of its warning, unless the coach has planned quarters as short as that.
 */
const fairMsAt = (intervalMs: number): number => Math.max(intervalMs / 4, Math.min(intervalMs / 2, hourMs));

export const fairDailyMs = fairMsAt(24 * hourMs);
/** A daily pass is never this far off, unless it was set by a clock that was ahead. */
export const beyondDailyMs = 48 * hourMs;

/** The interval is the distance to the nearest of the game's `dated` passes. */
export function fairDatedMs({ dueAt }: Deadline, dated: Deadline[]): number {
  const gaps = dated.map((other) => Math.abs(other.dueAt - dueAt)).filter((gap) => gap > 0);
  return gaps.length > 0 ? fairMsAt(Math.min(...gaps)) : hourMs;
}

function setDailyPass({ db, clock }: Services, game: Row<'games'>, earliest: number): void {
  dropDeadline(db, game.id, 'daily');
  if (game.passesDaily === 1 && game.hour !== null)
    setDeadline(db, game.id, 'daily', nextTimeAt(clock, game.hour, Math.max(earliest - 1, clock.now())));
}

/** A coach who sets the hour means the next one, unless it would come before its own warning. */
export function chooseDailyPass(services: Services, game: Row<'games'>): void {
  const { openedAt } = currentRound(services.db, game.id);
  setDailyPass(services, game, Math.min(openedAt ?? 0, services.clock.now()) + hourMs);
}

/** For a quarter that opens now. Passes that have gone by, or would leave it no fair time, are skipped, never caught up. */
export function rearmSchedule(services: Services, game: Row<'games'>): void {
  const { db, clock } = services;
  const isOpen = currentRound(db, game.id).status === 'open';
  const dated = datedRows(db, game.id);
  for (const pass of dated.filter(({ state }) => state !== 'passed')) {
    const state = pass.dueAt < clock.now() + (isOpen ? fairDatedMs(pass, dated) : 1) ? 'skipped' : 'running';
    if (state !== pass.state) changeDeadline(db, pass, { ...runningUntil('dated', pass.dueAt), state });
  }
  setDailyPass(services, game, clock.now() + (isOpen ? fairDailyMs : 0));
}

/** The class has gone `stoppedMs` without seeing a deadline, and is given as long again, up to the hour of a warning. */
export function resumeSchedule(services: Services, game: Row<'games'>, stoppedMs: number): void {
  const { db, clock } = services;
  const earliest = (fairMs: number): number => clock.now() + Math.max(1, Math.min(stoppedMs, fairMs, hourMs));
  const dated = datedRows(db, game.id);
  for (const pass of dated.filter(({ state }) => state === 'running')) {
    if (pass.dueAt < earliest(fairDatedMs(pass, dated))) changeDeadline(db, pass, { state: 'skipped' });
  }
  const planned = deadlineOf(db, game.id, 'daily')?.dueAt ?? 0;
  const stands = planned - clock.now() <= beyondDailyMs;
  setDailyPass(services, game, Math.max(earliest(fairDailyMs), stands ? planned : 0));
}

/** For a game that leaves its quarter: that quarter's own deadlines end with it. */
export function renewDeadlines(services: Services, game: Row<'games'>): void {
  for (const deadline of pendingDeadlines(services.db, game.id)) {
    if (!isScheduled(deadline)) dropDeadline(services.db, game.id, deadline.kind);
  }
  rearmSchedule(services, game);
}
