import type { Statement } from 'better-sqlite3';
import type { Connection } from '../db/driver';
import { carriedTables, referredToBy, type CarriedTable } from './carried-tables';
import { embeddedIds, type NewId } from './embedded-ids';

export type AnyRow = Record<string, unknown>;

/** Copies one game between two stores. Every id is translated, so a row can only refer to what was matched or copied. */
export class GameCopier {
  private readonly ids = new Map<string, number>();
  private readonly inserts = new Map<string, Statement>();
  private readonly newId: NewId = (table, id) => this.ids.get(`${table} ${id}`);

  constructor(
    private readonly source: Connection,
    private readonly target: Connection,
    private readonly gameId: number,
    readonly tables = carriedTables(target),
  ) {}

  /** The rows of a shared table that the game refers to. */
  sharedRows<Shared>(table: string): Shared[] {
    const sql = `select * from ${table} where ${referredToBy(this.tables, table)} order by id`;
    return this.source.prepare<[object], Shared>(sql).all({ gameId: this.gameId });
  }

  match(table: string, sourceId: unknown, targetId: number): void {
    this.ids.set(`${table} ${sourceId}`, targetId);
  }

  /** Under a new id, which it answers. */
  add(table: string, { id, ...values }: AnyRow): number {
    const columns = Object.keys(values).map((column) => `"${column}"`);
    const sql = `insert into ${table} (${columns}) values (${columns.map(() => '?')})`;
    const insert = this.inserts.get(sql) ?? this.target.prepare(sql);
    this.inserts.set(sql, insert);
    const newId = Number(insert.run(Object.values(values)).lastInsertRowid);
    if (id !== undefined) this.match(table, id, newId);
    return newId;
  }

  /** Once the shared rows are matched. `storeGame` writes the game's own row and answers its id, as this does. */
  copy(storeGame: (game: AnyRow) => number): number {
    let gameId = 0;
    for (const table of this.tables) {
      for (const row of this.rowsOf(table)) {
        if (!this.translate(table, row)) continue;
        if (table.name === 'games') this.match('games', row.id, (gameId = storeGame(row)));
        else this.add(table.name, row);
      }
    }
    return gameId;
  }

  /** In the order of their ids, which is the order of a log. Only the ids are sorted, since rows can be large. */
  private *rowsOf({ name, condition }: CarriedTable): Iterable<AnyRow> {
    const all = this.source.prepare<[object], AnyRow>(`select * from ${name} where ${condition}`);
    const game = { gameId: this.gameId };
    if (!all.columns().some((column) => column.name === 'id')) return yield* all.all(game);
    const one = this.source.prepare<[unknown], AnyRow>(`select * from ${name} where id = ?`);
    const ids = this.source.prepare(`select id from ${name} where ${condition} order by id`).pluck().all(game);
    for (const id of ids) yield* one.all(id);
  }

  /** A parent that stays behind, such as a coach, counts as deleted. False when the row would go with it. */
  private translate({ name, references }: CarriedTable, row: AnyRow): boolean {
    for (const { column, parent, onDelete } of references.filter(({ column }) => row[column] !== null)) {
      row[column] = this.newId(parent, row[column]) ?? null;
      if (row[column] === null && onDelete === 'CASCADE') return false;
    }
    for (const [column, rewrite] of Object.entries(embeddedIds[name] ?? {})) {
      const json = row[column];
      if (typeof json === 'string') row[column] = JSON.stringify(rewrite(JSON.parse(json) as never, this.newId));
    }
    return true;
  }
}
