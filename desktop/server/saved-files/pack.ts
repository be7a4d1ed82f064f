import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { savedFiles, type SavedFileKind } from '@shared/domain/saved-files';
import type { Connection } from '../db/driver';
import { editingCopy } from './copies';

export const chunkBytes = 1024 * 1024;

export function stamp(copy: Connection, kind: SavedFileKind, savedAt: number): void {
  copy.pragma(`application_id = ${savedFiles[kind].applicationId}`);
  copy.prepare(`replace into settings values ('savedAt', ?)`).run(String(savedAt));
}

/** Turns a copy of a store into a file to keep, which is on the disk when this settles. */
export async function pack(copyFile: string, target: string, kind: SavedFileKind, savedAt: number): Promise<void> {
  await editingCopy(copyFile, (copy) => stamp(copy, kind, savedAt));
  await pipeline(
    createReadStream(copyFile, { highWaterMark: chunkBytes }),
    createGzip({ level: constants.Z_BEST_SPEED, chunkSize: chunkBytes }),
    createWriteStream(target, { flush: true, mode: 0o600 }),
  );
}
