import { createRequire } from 'node:module';
import type BetterSqlite3 from 'better-sqlite3';
import { StartupError } from '../system/startup-error';

export type Connection = BetterSqlite3.Database;

// Version 13 needs Node-API 10 and crashes the process without it.
const packageName = Number(process.versions.napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-node20';
let driver: typeof BetterSqlite3 | undefined;

function loadDriver(): typeof BetterSqlite3 {
  try {
    const Database = createRequire(import.meta.url)(packageName) as typeof BetterSqlite3;
    // The native part loads with the first connection.
    new Database(':memory:').close();
    return Database;
  } catch (cause) {
    throw new StartupError('sqlite-missing', { reason: String(cause).split('\n')[0] ?? '' }, cause);
  }
}

export function connect(file: string, options?: BetterSqlite3.Options): Connection {
  driver ??= loadDriver();
  return new driver(file, options);
}

/** Such as `SQLITE_FULL` or `EACCES`; empty for an error that has none. */
export const codeOf = (error: unknown): string => String((error as { code?: unknown } | null)?.code ?? '');

export const isUnwritable = (error: unknown): boolean =>
  /^(SQLITE_(FULL|READONLY|IOERR|CANTOPEN|PERM)|ENOSPC|EDQUOT|EROFS|EACCES|EPERM|EEXIST|ENOTDIR)/.test(codeOf(error));

export const isDamaged = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));
