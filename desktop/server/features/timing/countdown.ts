import { ApiError } from '@shared/api/errors';
import type { Row } from '../../db/tables';
import type { Services } from '../../services';
import { gameRow } from '../games/game-rows';
import { currentRound, refuseUnlessOpen } from '../rounds/round-rows';
import { changeDeadline, deadlineOf, minuteMs, runningUntil, setDeadline, type Deadline } from './deadline-rows';

/** A held countdown, like a paused game, stays at the moment it was stopped. */
export const timeLeft = ({ dueAt, heldAt }: Deadline, { pausedAt }: Row<'games'>, now: number): number =>
  Math.max(0, dueAt - (heldAt ?? pausedAt ?? now));

export function startCountdown({ db, clock }: Services, gameId: number, minutes: number): void {
  refuseUnlessOpen(currentRound(db, gameId));
  if (gameRow(db, gameId).pausedAt !== null) throw new ApiError('quarters.paused');
  setDeadline(db, gameId, 'countdown', clock.now() + minutes * minuteMs);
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
  const next = runningUntil('countdown', now + timeLeft(countdown, game, now) + addMinutes * minuteMs);
  // Players who have been warned are warned again only if the end has moved well away.
  const warnAt = countdown.warnAt === null && (next.warnAt ?? 0) <= now ? null : next.warnAt;
  const stopped = held ?? countdown.state === 'held';
  changeDeadline(db, countdown, { ...next, warnAt, state: stopped ? 'held' : 'running', heldAt: stopped ? now : null });
}
