import { basename } from 'node:path';
import type { Backup, backupEndpoints } from '@shared/api/endpoints/backups';
import { found } from '../../db/found';
import type { Commit, Handlers } from '../../http/handler';
import type { Services } from '../../services';
import { currentCaller, type Caller } from '../accounts/tokens';
import { shelfFolder, shelvedBackups, type ShelvedBackup } from './shelf';

const backupView = ({ id, takenAt, reason, bytes }: ShelvedBackup): Backup => ({
  id,
  date: new Date(takenAt).toISOString(),
  reason,
  bytes,
});

const listed = (dataDir: string, backupId: number): ShelvedBackup =>
  found(shelvedBackups(dataDir).find(({ id }) => id === backupId));

/** An empty write, which puts the call in the staff's log. What it tells of is done, even if it fails. */
const noteInLog = (commit: Commit): Promise<unknown> => commit(() => undefined).catch((error: unknown) => error);

async function restore(
  call: Services & { caller: Caller },
  commit: Commit,
  packed: string,
): Promise<{ signedOut: boolean }> {
  await call.backups.restore(packed, () => currentCaller(call.db, call.caller));
  call.playingChanged();
  return { signedOut: ((await noteInLog(commit)) as { code?: string } | undefined)?.code === 'signed-out' };
}

export const backupHandlers: Handlers<typeof backupEndpoints> = {
  'GET /v1/backups': ({ dataDir, backups }) => ({
    folder: shelfFolder(dataDir),
    failure: backups.failure,
    backups: shelvedBackups(dataDir).map(backupView),
  }),

  'POST /v1/backups': {
    async slow({ backups }, commit) {
      const backup = await backups.take('manual');
      await noteInLog(commit);
      return backupView(backup);
    },
  },

  'GET /v1/backups/:backupId': ({ dataDir, params }) => {
    const { path } = listed(dataDir, params.backupId);
    return { name: basename(path), contentType: 'application/octet-stream', path };
  },

  'POST /v1/backups/:backupId/restore': {
    slow: (call, commit) => restore(call, commit, listed(call.dataDir, call.params.backupId).path),
  },

  'POST /v1/backups/restore': { slow: (call, commit) => restore(call, commit, call.file.path) },
};
