import type { PreviewOptions } from '@shared/api/schemas/class-list';
import type { ReadList } from '../class-lists/read-list';
import { packAhead } from '../game-files/pack-copy';
import { writeGameFile } from '../game-files/write-game-file';
import { replaceStore } from './replace-store';
import { takeBackup } from './take-backup';
import { unpack } from './unpack';

/** The detector of encodings takes 60 MB, which the end of the worker gives back. */
const readList = async (bytes: Uint8Array, options: PreviewOptions): Promise<ReadList> =>
  (await import('../class-lists/read-list')).readList(Buffer.from(bytes), options);

/** Work that grows with the store, and so never runs on the thread that serves the class. */
export const fileJobs = { takeBackup, unpack, replaceStore, writeGameFile, packAhead, readList };
export type FileJobs = typeof fileJobs;

/** An error loses its own fields on the way out of a worker. */
export type JobMessage = { outcome: unknown } | { failure: object; stack: string; isRefusal: boolean };
