import type { Connection } from '../db/driver';
import type { Row } from '../db/tables';
import { carriedTables, referredToBy } from './carried-tables';

/** Those who belong in a game's file: its seated players, and the empty accounts of its erased ones. */
export const travellersOf = (store: Connection, gameId: number): Row<'users'>[] =>
  store
    .prepare<[object], Row<'users'>>(
      `select * from users where ${referredToBy(carriedTables(store), 'users')}
       and (erased or id in (select userId from seats where gameId = @gameId)) order by id`,
    )
    .all({ gameId });
