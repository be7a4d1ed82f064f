import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { connect, type Connection } from '@server/db/driver';
import { storeFile } from '@server/db/open';
import { tableNames } from '@server/saved-files/carried-tables';
import type { Actor } from './class';
import { temporaryFolder } from './host';

export const bytesOf = async (file: Blob) => Buffer.from(await file.arrayBuffer());
export const blobOf = (bytes: Buffer | string) => new Blob([new Uint8Array(Buffer.from(bytes))]);

export const gameFile = async (coach: Actor, gameId: number) =>
  (await coach.api('POST /v1/game_files/game/:gameId', { gameId })).blob;

export async function backupFile(owner: Actor) {
  const { id } = await owner.api('POST /v1/backups');
  return (await owner.api('GET /v1/backups/:backupId', { backupId: id })).blob;
}

/** The same file after some SQL has run on it. */
export async function edited(file: Blob, sql: string) {
  const path = join(temporaryFolder(), 'edited');
  writeFileSync(path, gunzipSync(await bytesOf(file)));
  connect(path).exec(`pragma foreign_keys = off; ${sql}`).close();
  return blobOf(gzipSync(readFileSync(path)));
}

export function inStore<T>({ dataDir }: { dataDir: string }, work: (store: Connection) => T) {
  const store = connect(storeFile(dataDir));
  try {
    return work(store);
  } finally {
    store.close();
  }
}

/** Every row of every table. */
export const contentsOf = (host: { dataDir: string }) =>
  inStore(host, (store) =>
    Object.fromEntries(tableNames(store).map((name) => [name, store.prepare(`select * from ${name}`).all()])),
  );
