import { named, query } from '../../db/query';
import type { Row } from '../../db/tables';
import type { Services } from '../../http/services';
import {
  changeDeadline,
  datedRows,
  dropDeadline,
  endOf,
  isScheduled,
  pendingDeadlines,
  runningUntil,
  type Deadline,
} from '../../records/deadlines';
import { gameRow } from '../../records/games';
import { hasEveryoneDecided } from '../../records/readiness';
import { currentRound } from '../../records/rounds';
import { minuteMs } from '../../system/clock';
import { continueCountdown } from '../timing/countdown';
import { beyondDailyMs, fairDailyMs, fairDatedMs } from '../timing/schedule';
import { nextTimeAt } from '../timing/wall-clock';

/** The scheduler looks every second, so a gap this long is a stop, a sleep or a jump of the clock. */
export const awayMs = 5000;
/** For phones to find the host again and send the edits that they kept. */
const reconnectMs = minuteMs;
/** For companies that could not decide while the host was away. */
const decidingMs = 15 * minuteMs;

const unseen = query
  .selectFrom('deadlines')
  .select('id')
  .where('state', '=', 'running')
  .where('gameId', 'in', query.selectFrom('games').select('id').where('pausedAt', 'is', null))
  .where((row) => row(row.fn.coalesce('seenAt', row.lit(0)), '<=', named('stale')))
  .where((row) => row(row.fn.coalesce('movedTo', 'dueAt'), '>', named('now')))
  .where((row) =>
    row.or([row('kind', '=', 'countdown'), row(row.fn.coalesce('movedTo', 'dueAt'), '<', named('near'))]),
  );
const unseenQuery = unseen.compile();
const seeQuery = query
  .updateTable('deadlines')
  .set({ seenAt: named('now') })
  .where('id', 'in', unseen)
  .compile();

/** Notes every few seconds how far countdowns and imminent passes have run, since a host may stop without warning. */
export async function noteTimeSeen({ db, clock }: Services): Promise<void> {
  const now = clock.now();
  const times = { now, stale: now - awayMs, near: now + decidingMs };
  if (db.get(unseenQuery, times)) await db.write(() => db.run(seeQuery, times));
}

/** It goes on from where it was last seen. One that ran out meanwhile waits for the coach. */
function mendCountdown({ db, clock }: Services, countdown: Deadline): void {
  const { dueAt, seenAt } = countdown;
  const now = clock.now();
  if (dueAt <= now) changeDeadline(db, countdown, { state: 'overdue' });
  else continueCountdown(db, countdown, now, Math.max(reconnectMs, dueAt - (seenAt ?? now)));
}

/** Its own time is left as it is, so that it holds again if the clock was only wrong for a while. */
function movePass({ db, clock }: Services, game: Row<'games'>, pass: Deadline, owedAtMostMs: number): void {
  const now = clock.now();
  const lastLeftMs = pass.seenAt === null ? Infinity : endOf(pass) - pass.seenAt;
  const earliest = now + Math.max(reconnectMs, Math.min(lastLeftMs, owedAtMostMs));
  const setTooFar = pass.kind === 'daily' && pass.dueAt - now > beyondDailyMs;
  const end = setTooFar ? nextTimeAt(clock, game.hour ?? 0, now + fairDailyMs - 1) : Math.max(pass.dueAt, earliest);
  const putOff = end === earliest;
  // Once phones are back, and not for a clock that is put right at once.
  const warnAt = putOff ? now + reconnectMs / 2 : runningUntil(pass.kind, end).warnAt;
  changeDeadline(db, pass, {
    movedTo: end === pass.dueAt ? null : end,
    seenAt: putOff ? now : null,
    warnAt: pass.warnAt === null ? null : warnAt,
  });
}

/** Sets a game's deadlines right after time that the host did not see go by. It closes nothing. */
export function makeUpForInterruption(services: Services, gameId: number): void {
  const { db, clock, live } = services;
  const game = gameRow(db, gameId);
  const round = currentRound(db, gameId);
  const dated = datedRows(db, gameId);
  for (const pass of dated) {
    const skippedByWrongClock = pass.state === 'skipped' && pass.dueAt >= clock.now() + fairDatedMs(pass, dated);
    if (skippedByWrongClock) changeDeadline(db, pass, runningUntil('dated', pass.dueAt));
  }
  live.changed(gameId, 'game');
  if (round.status !== 'open' || game.pausedAt !== null) return;

  const owedAtMostMs = hasEveryoneDecided(db, round) ? reconnectMs : decidingMs;
  for (const deadline of pendingDeadlines(db, gameId).filter(({ state }) => state !== 'held')) {
    if (isScheduled(deadline)) movePass(services, game, deadline, owedAtMostMs);
    else if (deadline.kind === 'countdown') mendCountdown(services, deadline);
    else dropDeadline(db, gameId, 'allReady');
  }
}

const gamesWithDeadlines = query.selectFrom('deadlines').select('gameId').distinct().compile();

export async function makeUpForInterruptions(services: Services): Promise<void> {
  const { db } = services;
  if (!db.get(gamesWithDeadlines)) return;
  await db.write(() => db.all(gamesWithDeadlines).forEach(({ gameId }) => makeUpForInterruption(services, gameId)));
}
