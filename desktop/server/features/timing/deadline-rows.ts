import type { Updateable } from 'kysely';
import { named, query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row, Tables } from '../../db/tables';
import type { Services } from '../../services';
import { currentRound } from '../rounds/round-rows';
import { nextTimeAt } from './wall-clock';

export type Deadline = Row<'deadlines'>;
type Kind = Deadline['kind'];
type Running = Pick<Deadline, 'kind' | 'state' | 'dueAt' | 'warnAt' | 'seenAt' | 'movedTo'>;

export const minuteMs = 60_000;
export const hourMs = 60 * minuteMs;

const warningMinutes: Partial<Record<Kind, number>> = { daily: 60, dated: 60, countdown: 2 };

const pendingQuery = query
  .selectFrom('deadlines')
  .selectAll()
  .where('gameId', '=', named('gameId'))
  .where('state', 'not in', ['passed', 'skipped'])
  .orderBy((row) => row.fn.coalesce('movedTo', 'dueAt'))
  .orderBy('dueAt')
  .compile();

/** Earliest first. */
export const pendingDeadlines = (db: Store, gameId: number): Deadline[] => db.all(pendingQuery, { gameId });

export const deadlineOf = (db: Store, gameId: number, kind: Kind): Deadline | undefined =>
  pendingDeadlines(db, gameId).find((deadline) => deadline.kind === kind);

/** When it closes the quarter: at its own time, unless an interruption has moved it. */
export const endOf = ({ movedTo, dueAt }: Deadline): number => movedTo ?? dueAt;

export const isScheduled = ({ kind }: Deadline): boolean => kind === 'daily' || kind === 'dated';

/** The columns of a deadline that runs until `dueAt`, and warns the players shortly before. */
export function runningUntil(kind: Kind, dueAt: number, seenAt: number | null = null): Running {
  const minutes = warningMinutes[kind];
  return {
    kind,
    state: 'running',
    dueAt,
    warnAt: minutes === undefined ? null : dueAt - minutes * minuteMs,
    seenAt,
    movedTo: null,
  };
}

/** Replaces the game's deadline of that kind. */
export function setDeadline(
  db: Store,
  gameId: number,
  kind: Exclude<Kind, 'dated'>,
  dueAt: number,
  seenAt?: number,
): void {
  db.run(query.replaceInto('deadlines').values({ gameId, ...runningUntil(kind, dueAt, seenAt) }));
}

export function changeDeadline(db: Store, { id }: Deadline, changes: Updateable<Tables['deadlines']>): void {
  db.run(query.updateTable('deadlines').set(changes).where('id', '=', id));
}

export function dropDeadline(db: Store, gameId: number, kind: Kind): void {
  db.run(query.deleteFrom('deadlines').where('gameId', '=', gameId).where('kind', '=', kind));
}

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

/** Earliest first. */
export const datedRows = (db: Store, gameId: number): Deadline[] =>
  db.all(
    query.selectFrom('deadlines').selectAll().where('gameId', '=', gameId).where('kind', '=', 'dated').orderBy('dueAt'),
  );

function setDailyPass({ db, clock }: Services, game: Row<'games'>, earliest: number): void {
  dropDeadline(db, game.id, 'daily');
  if (game.typePassage === 1 && game.hour !== null)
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
  const isOpen = currentRound(db, game.id).etat === 1;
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
