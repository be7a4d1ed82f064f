import * as z from 'zod';
import { backupFailures, backupReasons, savedFiles } from '../../domain/saved-files';
import type { EndpointTable } from '../endpoint';
import { done, id } from '../schemas/basics';

const backup = z.object({
  id,
  date: z.string(),
  reason: z.enum(backupReasons),
  bytes: z.number(),
  /** No rotation deletes it before then. Null for a routine backup. */
  keptUntil: z.string().nullable(),
});
export type Backup = z.output<typeof backup>;

const failure = z.enum(backupFailures).nullable();

const storeStatus = z.object({
  backupFailure: failure,
  /** This and the next are null once the store has an owner. */
  offeredBackupDate: z.string().nullable(),
  damagedStoreFolder: z.string().nullable(),
});
export type StoreStatus = z.output<typeof storeStatus>;

/** `signedOut` when the caller's account is not the same in the backup. */
const restored = z.object({ signedOut: z.boolean() });

export const backupEndpoints = {
  'GET /store': {
    summary: 'Why backups are failing, if they are, and the backup on offer to a store that was emptied or damaged',
    access: 'consoleVisitor',
    output: storeStatus,
  },
  'POST /store/restore': {
    summary: 'Restore the backup on offer. Refused once the store has an owner',
    access: 'consoleVisitor',
    output: done,
  },
  'GET /v1/backups': {
    summary: 'The backups on this computer, newest first, and why the last one failed if it did',
    access: 'superAdmin',
    output: z.object({ folder: z.string(), failure, backups: z.array(backup) }),
  },
  'POST /v1/backups': { summary: 'Back up everything now', access: 'superAdmin', output: backup, status: 201 },
  'GET /v1/backups/:backupId': { summary: 'A backup, as a file', access: 'superAdmin', output: 'file' },
  'POST /v1/backups/:backupId/restore': {
    summary: 'Replace everything with a listed backup, after backing up what is there',
    access: 'superAdmin',
    output: restored,
  },
  'POST /v1/backups/restore': {
    summary: 'Replace everything with a backup file, after backing up what is there',
    access: 'superAdmin',
    upload: { maxBytes: savedFiles.backup.packedBytes, onDisk: true },
    output: restored,
  },
} as const satisfies EndpointTable;
