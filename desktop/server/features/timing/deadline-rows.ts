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

/** The least that a scheduled pass leaves a quarter: the time of its warning. */
export const fairMs = hourMs;

/** Earliest first. */
export const datedRows = (db: Store, gameId: number): Deadline[] =>
  db.all(
    query.selectFrom('deadlines').selectAll().where('gameId', '=', gameId).where('kind', '=', 'dated').orderBy('dueAt'),
  );

/**
 * Starts the schedule afresh. Passes that have gone by are skipped, never caught up, and so are those that would leave
 * the open quarter no fair time. `stoppedMs` is how long the class has just gone without seeing a deadline.
 */
export function rearmSchedule({ db, clock }: Services, game: Row<'games'>, stoppedMs = 0): void {
  const now = clock.now();
  const { etat, openedAt } = currentRound(db, game.id);
  const opening = etat === 1 ? Math.min(openedAt ?? now, now) : -Infinity;
  const earliest = (neededMs: number): number =>
    Math.max(opening + neededMs, now + Math.min(stoppedMs, neededMs), now + 1);

  const dated = datedRows(db, game.id);
  for (const pass of dated.filter(({ state }) => state !== 'passed')) {
    // A coach who plans a pass every hour means quarters of under an hour.
    const hourly = dated.some(({ dueAt }) => Math.abs(dueAt - pass.dueAt) === hourMs);
    const state = pass.dueAt < earliest(hourly ? fairMs / 2 : fairMs) ? 'skipped' : 'running';
    if (state !== pass.state) changeDeadline(db, pass, { ...runningUntil('dated', pass.dueAt), state });
  }
  dropDeadline(db, game.id, 'daily');
  if (game.typePassage === 1 && game.hour !== null)
    setDeadline(db, game.id, 'daily', nextTimeAt(clock, game.hour, earliest(fairMs) - 1));
}

/** For a game that leaves its quarter: that quarter's own deadlines end with it. */
export function renewDeadlines(services: Services, game: Row<'games'>): void {
  for (const deadline of pendingDeadlines(services.db, game.id)) {
    if (!isScheduled(deadline)) dropDeadline(services.db, game.id, deadline.kind);
  }
  rearmSchedule(services, game);
}
