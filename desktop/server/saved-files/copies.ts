import { connect, type Connection } from '../db/driver';
import { storeFile } from '../db/open';

async function closing<T>(connection: Connection, work: (connection: Connection) => T | Promise<T>): Promise<T> {
  try {
    return await work(connection);
  } finally {
    connection.close();
  }
}

/** The live store, beside the host's own connection. */
export const readingStore = <T>(dataDir: string, work: (store: Connection) => T | Promise<T>): Promise<T> =>
  closing(connect(storeFile(dataDir), { fileMustExist: true }), work);

/** A scratch copy is thrown away after any failure, so it needs no journal on disk. */
export const editingCopy = <T>(file: string, work: (copy: Connection) => T | Promise<T>): Promise<T> =>
  closing(connect(file), (copy) => {
    copy.exec('pragma journal_mode = memory; pragma synchronous = off; pragma secure_delete = on');
    return work(copy);
  });
