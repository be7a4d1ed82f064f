import type { Updateable } from 'kysely';
import { named, query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row, Tables } from '../../db/tables';
import type { Services } from '../../services';
import { nextTimeAt } from './wall-clock';

export type Deadline = Row<'deadlines'>;
type Kind = Deadline['kind'];

export const minuteMs = 60_000;

const warningMinutes: Partial<Record<Kind, number>> = { daily: 60, dated: 60, countdown: 2 };

const pendingQuery = query
  .selectFrom('deadlines')
  .selectAll()
  .where('gameId', '=', named('gameId'))
  .where('state', 'not in', ['passed', 'skipped'])
  .orderBy('dueAt')
  .compile();

/** Earliest first. */
export const pendingDeadlines = (db: Store, gameId: number): Deadline[] => db.all(pendingQuery, { gameId });

export const deadlineOf = (db: Store, gameId: number, kind: Kind): Deadline | undefined =>
  pendingDeadlines(db, gameId).find((deadline) => deadline.kind === kind);

export const isScheduled = ({ kind }: Deadline): boolean => kind === 'daily' || kind === 'dated';

/** The columns of a deadline that runs until `dueAt`, and warns the players shortly before. */
export function runningUntil(kind: Kind, dueAt: number): Pick<Deadline, 'kind' | 'state' | 'dueAt' | 'warnAt'> {
  const minutes = warningMinutes[kind];
  return { kind, state: 'running', dueAt, warnAt: minutes === undefined ? null : dueAt - minutes * minuteMs };
}

/** Replaces the game's deadline of that kind. */
export function setDeadline(db: Store, gameId: number, kind: Exclude<Kind, 'dated'>, dueAt: number): void {
  db.run(query.replaceInto('deadlines').values({ gameId, ...runningUntil(kind, dueAt) }));
}

export function changeDeadline(db: Store, { id }: Deadline, changes: Updateable<Tables['deadlines']>): void {
  db.run(query.updateTable('deadlines').set(changes).where('id', '=', id));
}

export function dropDeadline(db: Store, gameId: number, kind: Kind): void {
  db.run(query.deleteFrom('deadlines').where('gameId', '=', gameId).where('kind', '=', kind));
}

/** Starts the schedule afresh from `from`: the dated passes up to then are skipped, never caught up. */
export function rearmSchedule({ db, clock }: Services, game: Row<'games'>, from = clock.now()): void {
  for (const deadline of pendingDeadlines(db, game.id)) {
    if (deadline.kind === 'daily') dropDeadline(db, game.id, 'daily');
    if (deadline.kind === 'dated' && deadline.dueAt <= from) changeDeadline(db, deadline, { state: 'skipped' });
  }
  if (game.typePassage === 1 && game.hour !== null)
    setDeadline(db, game.id, 'daily', nextTimeAt(clock, game.hour, from));
}

/** For a game that leaves its quarter: that quarter's own deadlines end with it. */
export function renewDeadlines(services: Services, game: Row<'games'>): void {
  for (const deadline of pendingDeadlines(services.db, game.id)) {
    if (!isScheduled(deadline)) dropDeadline(services.db, game.id, deadline.kind);
  }
  rearmSchedule(services, game);
}
