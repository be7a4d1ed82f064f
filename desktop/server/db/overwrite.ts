import type { Store } from './store';

/** For what has been erased: until then the store's file and its write-ahead log hold the pages as they were. */
export const overwriteOldPages = (db: Store): void =>
  db.afterCommit(() => db.connection.pragma('wal_checkpoint(truncate)'));
