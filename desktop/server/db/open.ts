import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../startup-error';
import { codeOf, connect, isUnwritable, type Connection } from './driver';
import { migrate } from './migrate';
import { Store } from './store';

export const storeFileName = 'trimestre.sqlite';
export const storeFile = (folder: string): string => join(folder, storeFileName);

/** The reason not to start that a failure in the data folder amounts to. Any other error stays as it is. */
export function startupErrorFor(folder: string, error: unknown): unknown {
  if (codeOf(error) === 'SQLITE_BUSY') return new StartupError('folder-in-use', { folder }, error);
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))) return new StartupError('store-damaged', { folder }, error);
  return isUnwritable(error) ? new StartupError('folder-unwritable', { folder }, error) : error;
}

function inFolder<T>(folder: string, open: () => T): T {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return open();
  } catch (error) {
    throw startupErrorFor(folder, error);
  }
}

function prepared(connection: Connection, prepare: () => void): Connection {
  try {
    prepare();
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** Keeps a second host out. The system drops SQLite's lock when the process dies, so none is ever stale. */
export function lockFolder(folder: string): Connection {
  return inFolder(folder, () => {
    const lock = connect(join(folder, 'host.lock'), { timeout: 0 });
    return prepared(lock, () => lock.exec('pragma journal_mode = memory; begin exclusive'));
  });
}

export function openStore(folder: string): Store {
  return inFolder(folder, () => {
    const connection = connect(storeFile(folder));
    return new Store(
      prepared(connection, () => {
        connection.pragma('journal_mode = WAL');
        connection.pragma('synchronous = FULL');
        // The store checkpoints in a lull. This bounds the log, to some 32 MB, when none comes.
        connection.pragma('wal_autocheckpoint = 8000');
        connection.pragma('foreign_keys = ON');
        // An erased name must not linger in the file's free space.
        connection.pragma('secure_delete = ON');
        // Savepoints would otherwise spill into temporary files.
        connection.pragma('temp_store = MEMORY');
        migrate(connection, folder);
      }),
    );
  });
}
