import type { Row } from '../../db/tables';
import type { Services } from '../../services';
import { notify } from '../notifications/notify';
import { closeQuarter } from '../rounds/close-quarter';
import { isEveryoneReady } from '../rounds/readiness';
import type { RoundState } from '../rounds/round-rows';
import {
  changeDeadline,
  dropDeadline,
  isScheduled,
  minuteMs,
  pendingDeadlines,
  rearmSchedule,
  setDeadline,
  type Deadline,
} from './deadline-rows';

type Step = () => void;

const readyWaitMs = 15_000;
// The scheduler looks every second, so a deadline this late was slept through.
const sleptMs = minuteMs;
// After catching up, a class gets at least this long before the schedule passes another quarter.
const breathingMs = 15 * minuteMs;

function pass(services: Services, game: Row<'games'>, round: RoundState, deadline: Deadline): void {
  const now = services.clock.now();
  if (deadline.kind === 'dated') changeDeadline(services.db, deadline, { state: 'passed' });
  closeQuarter(services, game.id, { round: round.id });
  if (now - deadline.dueAt > sleptMs) rearmSchedule(services, game, now + breathingMs);
}

function warn(services: Services, game: Row<'games'>, deadline: Deadline): void {
  const minutes = Math.ceil((deadline.dueAt - services.clock.now()) / minuteMs);
  changeDeadline(services.db, deadline, { warnAt: null });
  notify(services, { gameId: game.id, kind: 'deadline', details: { game: game.name, minutes } });
}

/** What time asks of a running game right now, if anything. Finding out writes nothing. */
export function dueStep(services: Services, game: Row<'games'>, round: RoundState): Step | undefined {
  const { db, clock, live } = services;
  const now = clock.now();
  const deadlines = pendingDeadlines(db, game.id);
  const running = deadlines.filter(({ state }) => state === 'running');
  const wait = deadlines.find(({ kind }) => kind === 'allReady');
  const allReady = game.passWhenReady === 1 && isEveryoneReady(db, round);
  const shown =
    (change: Step): Step =>
    () => {
      change();
      live.changed(game.id, 'game');
    };

  if (wait?.state === 'running' && !allReady) return shown(() => dropDeadline(db, game.id, 'allReady'));
  const due = running.find(({ dueAt }) => dueAt <= now);
  if (due && (isScheduled(due) || now - due.dueAt <= sleptMs)) return () => pass(services, game, round, due);
  if (due?.kind === 'countdown') return shown(() => changeDeadline(db, due, { state: 'overdue' }));
  if (allReady && (!wait || due === wait)) return shown(() => setDeadline(db, game.id, 'allReady', now + readyWaitMs));
  const near = running.find(({ warnAt }) => warnAt !== null && warnAt <= now);
  return near && (() => warn(services, game, near));
}
