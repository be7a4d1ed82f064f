import { hash } from 'node:crypto';
import type { Connection } from '../../db/driver';
import { carriedTables } from './carried-tables';
import { embeddedIds } from './embedded-ids';
import type { AnyRow } from './game-copier';

/** They change by themselves or on arrival, or follow from the others. */
const notPlay = ['games', 'gameSaves', 'gameLog', 'notifications', 'deadlines', 'results'];

/**
 * Sums up a game's play, without ids, so that it is the same on any laptop. It tells whether a file descends from
 * the game as it stands here, which two laptops' clocks could not.
 */
export function fingerprintOf(connection: Connection, gameId: number): string {
  const rows = carriedTables(connection)
    .filter(({ name }) => !notPlay.includes(name))
    .flatMap(({ name, references, condition }) => {
      const ids = ['id', ...references.map(({ column }) => column), ...Object.keys(embeddedIds[name] ?? {})];
      const all = connection.prepare<[object], AnyRow>(`select * from ${name} where ${condition}`).all({ gameId });
      return all.map((row) => name + JSON.stringify(Object.entries(row).filter(([column]) => !ids.includes(column))));
    });
  return hash('sha256', rows.sort().join());
}
