import { named, query } from '../db/query';
import type { Store } from '../db/store';
import type { Changes, Row } from '../db/tables';
import { minuteMs } from '../system/clock';

export type Deadline = Row<'deadlines'>;
type Kind = Deadline['kind'];
type Running = Pick<Deadline, 'kind' | 'state' | 'dueAt' | 'warnAt' | 'seenAt' | 'movedTo'>;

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

export function changeDeadline(db: Store, { id }: Deadline, changes: Changes<'deadlines'>): void {
  db.run(query.updateTable('deadlines').set(changes).where('id', '=', id));
}

export function dropDeadline(db: Store, gameId: number, kind: Kind): void {
  db.run(query.deleteFrom('deadlines').where('gameId', '=', gameId).where('kind', '=', kind));
}

/** Earliest first. */
export const datedRows = (db: Store, gameId: number): Deadline[] =>
  db.all(
    query.selectFrom('deadlines').selectAll().where('gameId', '=', gameId).where('kind', '=', 'dated').orderBy('dueAt'),
  );
