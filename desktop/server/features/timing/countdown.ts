import { ApiError } from '@shared/api/errors';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import type { Services } from '../../http/services';
import { changeDeadline, deadlineOf, endOf, runningUntil, setDeadline, type Deadline } from '../../records/deadlines';
import { gameRow } from '../../records/games';
import { currentRound, refuseUnlessOpen } from '../../records/rounds';
import { minuteMs } from '../../system/clock';

/** A held countdown, like a paused game, stays at the moment it was stopped. A clock that is set back adds nothing. */
export function timeLeft(deadline: Deadline, { pausedAt }: Row<'games'>, now: number): number {
  const { heldAt, seenAt, state } = deadline;
  return state === 'overdue' ? 0 : Math.max(0, endOf(deadline) - Math.max(heldAt ?? pausedAt ?? now, seenAt ?? 0));
}

/** Runs the countdown for `leftMs` from `now`. */
export function continueCountdown(db: Store, countdown: Deadline, now: number, leftMs: number): void {
  const next = runningUntil('countdown', now + leftMs, now);
  // Players who have been warned are warned again only if the end has moved well away.
  const warnAt = countdown.warnAt === null && (next.warnAt ?? 0) <= now ? null : next.warnAt;
  changeDeadline(db, countdown, { ...next, warnAt, heldAt: null });
}

export function startCountdown({ db, clock }: Services, gameId: number, minutes: number): void {
  refuseUnlessOpen(currentRound(db, gameId));
  if (gameRow(db, gameId).pausedAt !== null) throw new ApiError('quarters.paused');
  setDeadline(db, gameId, 'countdown', clock.now() + minutes * minuteMs, clock.now());
}

export function changeCountdown(
  { db, clock }: Services,
  gameId: number,
  { held, addMinutes = 0 }: { held?: boolean; addMinutes?: number },
): void {
  const countdown = deadlineOf(db, gameId, 'countdown');
  if (!countdown) throw new ApiError('quarters.no-countdown');
  if (countdown.state === 'overdue' && addMinutes === 0) return;
  const game = gameRow(db, gameId);
  const now = game.pausedAt ?? clock.now();
  continueCountdown(db, countdown, now, timeLeft(countdown, game, now) + addMinutes * minuteMs);
  if (held ?? countdown.state === 'held') changeDeadline(db, countdown, { state: 'held', heldAt: now });
}
