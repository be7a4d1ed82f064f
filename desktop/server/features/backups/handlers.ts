import { basename } from 'node:path';
import type { Backup, backupEndpoints } from '@shared/api/endpoints/backups';
import { ApiError } from '@shared/api/errors';
import { currentCaller } from '../../auth/tokens';
import { found } from '../../db/found';
import { ok, type Commit, type Handlers } from '../../http/handler';
import type { SignedIn } from '../../http/services';
import { hasOwner } from '../../records/users';
import { keptUntil } from '../../saved-files/rotation';
import { shelfFolder, shelvedBackups, type ShelvedBackup } from '../../saved-files/shelf';
import { isoDate } from '../../system/clock';
import { storeStatus } from './status';

function backupView(backup: ShelvedBackup): Backup {
  const until = keptUntil(backup);
  return {
    ...backup,
    date: isoDate(backup.takenAt),
    keptUntil: until === null ? null : isoDate(until),
  };
}

const listed = (dataDir: string, backupId: number): ShelvedBackup =>
  found(shelvedBackups(dataDir).find(({ id }) => id === backupId));

/** An empty write, which puts the call in the staff's log. What it tells of is done, even if it fails. */
const noteInLog = (commit: Commit, backupDate?: string): Promise<unknown> =>
  commit(() => backupDate).catch((error: unknown) => error);

async function restore(call: SignedIn, commit: Commit, packed: string): Promise<{ signedOut: boolean }> {
  const savedAt = await call.backups.restore(packed, () => currentCaller(call.db, call.caller));
  call.playingChanged();
  const noted = await noteInLog(commit, isoDate(savedAt));
  return { signedOut: (noted as { code?: string } | undefined)?.code === 'signed-out' };
}

export const backupHandlers: Handlers<typeof backupEndpoints> = {
  'GET /store': { slow: storeStatus },

  'POST /store/restore': {
    async slow({ db, backups, playingChanged }) {
      const refuseIfOwned = (): void => {
        if (hasOwner(db)) throw new ApiError('owner-exists');
      };
      refuseIfOwned();
      await backups.restore(found(await backups.offered()).path, refuseIfOwned);
      playingChanged();
      return ok;
    },
  },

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
