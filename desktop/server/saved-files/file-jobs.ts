import { packAhead } from './pack-copy';
import { replaceStore } from './replace-store';
import { takeBackup } from './take-backup';
import { unpack } from './unpack';
import { writeGameFile } from './write-game-file';

/** Work that grows with the store, and so never runs on the thread that serves the class. */
export const fileJobs = { takeBackup, unpack, replaceStore, writeGameFile, packAhead };
export type FileJobs = typeof fileJobs;

/** An error loses its own fields on the way out of a worker. */
export type JobMessage = { outcome: unknown } | { failure: object; stack: string; isRefusal: boolean };
