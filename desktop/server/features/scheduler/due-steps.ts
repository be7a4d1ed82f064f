import type { Row } from '../../db/tables';
import type { Services } from '../../http/services';
import {
  changeDeadline,
  dropDeadline,
  endOf,
  pendingDeadlines,
  setDeadline,
  type Deadline,
} from '../../records/deadlines';
import { isEveryoneReady } from '../../records/readiness';
import type { RoundState } from '../../records/rounds';
import { minuteMs } from '../../system/clock';
import { notify } from '../notifications/notify';
import { closeQuarter } from '../rounds/close-quarter';
import { awayMs, makeUpForInterruption } from './interruptions';

type Step = () => void;

const readyWaitMs = 15_000;

function pass(services: Services, game: Row<'games'>, round: RoundState, deadline: Deadline): void {
  if (deadline.kind === 'dated') changeDeadline(services.db, deadline, { state: 'passed' });
  closeQuarter(services, game.id, { round: round.id });
}

/** Passes that fall together share one warning. */
function warn(services: Services, game: Row<'games'>, near: Deadline[]): void {
  const minutes = Math.ceil((Math.min(...near.map(endOf)) - services.clock.now()) / minuteMs);
  for (const deadline of near) changeDeadline(services.db, deadline, { warnAt: null });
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
  const due = running.find((deadline) => endOf(deadline) <= now);
  if (due && now - endOf(due) > awayMs) return () => makeUpForInterruption(services, game.id);
  if (due) return () => pass(services, game, round, due);
  if (allReady && !wait) return shown(() => setDeadline(db, game.id, 'allReady', now + readyWaitMs));
  const near = running.filter(({ warnAt }) => warnAt !== null && warnAt <= now);
  return near.length > 0 ? () => warn(services, game, near) : undefined;
}
