import { isDeepStrictEqual } from 'node:util';
import type * as z from 'zod';
import type { Connection } from '../db/driver';
import { jsonColumns } from '../db/stored-json';

export interface Misfit {
  table: string;
  /** The column, then the path within it. */
  field: string;
}

function conformColumn(copy: Connection, table: string, column: string, schema: z.ZodType): Misfit | undefined {
  const mended = new Map<string, string>();
  const cells = copy.prepare<[], string>(`select ${column} from ${table} where ${column} is not null`).pluck();
  for (const text of cells.iterate()) {
    const given: unknown = JSON.parse(text);
    const { data, error } = schema.safeParse(given);
    if (error) return { table, field: [column, ...(error.issues[0]?.path ?? [])].join('.') };
    // A sound value keeps the order of its keys, since a game's fingerprint is taken from some of these texts.
    const sound = JSON.stringify(isDeepStrictEqual(data, given) ? given : data);
    if (sound !== text) mended.set(text, sound);
  }
  if (mended.size === 0) return undefined;
  // In one pass, since not every table has a row id.
  copy.function('mended', (text: string) => mended.get(text) ?? text);
  copy.exec(`update ${table} set ${column} = mended(${column})`);
  return undefined;
}

/**
 * Leaves in each JSON column of a scratch copy only what its schema names, or answers the first value that does not
 * fit. Throws on a text that is no JSON at all.
 */
export function conformJson(copy: Connection): Misfit | undefined {
  for (const [table, columns] of Object.entries(jsonColumns)) {
    for (const [column, schema] of Object.entries<z.ZodType>(columns)) {
      const misfit = conformColumn(copy, table, column, schema);
      if (misfit) return misfit;
    }
  }
  return undefined;
}
