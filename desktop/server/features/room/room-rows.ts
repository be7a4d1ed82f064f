import { sql } from 'kysely';
import { ApiError } from '@shared/api/errors';
import type { Person } from '@shared/api/schemas/user';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import { companyIdOf, companyRow } from '../seats/seat-rows';

export type SeatedPlayer = Person & { companyId: number; hasDevice: boolean };

export const seatedPlayers = (db: Store, gameId: number): SeatedPlayer[] =>
  db
    .all(
      query
        .selectFrom('seats')
        .innerJoin('users', 'users.id', 'seats.userId')
        .select(['companyId', 'id', 'username', 'displayName', 'image'])
        .select((user) => user('passwordHash', 'is not', null).as('hasPassword'))
        .where('gameId', '=', gameId)
        // An erased player keeps their seat only for the record.
        .where('erased', '=', 0)
        .orderBy('userId'),
    )
    .map(({ hasPassword, ...player }) => ({ ...player, hasDevice: Boolean(hasPassword) }));

/** By company. One that has saved nothing in the round is absent. */
export function readinessOf(db: Store, roundId: number): Map<number, boolean> {
  const sheets = db.all(query.selectFrom('decisions').select(['companyId', 'ready']).where('roundId', '=', roundId));
  return new Map(sheets.map(({ companyId, ready }) => [companyId, ready === 1]));
}

/** Owning a game gives no say over a player who is not in it. */
export function seatOf(db: Store, gameId: number, userId: number): number {
  const companyId = companyIdOf(db, gameId, userId);
  if (companyId === undefined) throw new ApiError('room.not-seated', {}, 404);
  return companyId;
}

export function companyIn(db: Store, gameId: number, companyId: number): Row<'companies'> {
  const company = companyRow(db, companyId);
  if (company.gameId !== gameId) throw new ApiError('not-found');
  return company;
}

export const hasResults = (db: Store, companyId: number): boolean =>
  db.get(query.selectFrom('results').select('id').where('companyId', '=', companyId).limit(1)) !== undefined;

/** The companies that have decisions or grants, and no result to keep them from being deleted. */
export function companiesWithUnplayedWork(db: Store, gameId: number): Set<number> {
  const has = (table: string, condition = 'true') =>
    sql<boolean>`exists (select 1 from ${sql.table(table)} where companyId = companies.id and ${sql.raw(condition)})`;
  const unplayed = query
    .selectFrom('companies')
    .select('id')
    .where('gameId', '=', gameId)
    .where(({ not }) => not(has('results')))
    .where(({ or }) =>
      or([has('decisions', `saved != '{}'`), has('laterDecisions'), has('adjustments', 'gameId = companies.gameId')]),
    );
  return new Set(db.all(unplayed).map(({ id }) => id));
}

/** An erased player's seat is kept only for the record, and runs nothing. */
export const livingMemberIdsOf = (db: Store, companyId: number): number[] =>
  db
    .all(
      query
        .selectFrom('seats')
        .innerJoin('users', 'users.id', 'seats.userId')
        .select('id')
        .where('companyId', '=', companyId)
        .where('erased', '=', 0),
    )
    .map(({ id }) => id);
