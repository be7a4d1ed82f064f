import { rm } from 'node:fs/promises';
import type { gameFileEndpoints } from '@shared/api/endpoints/game-files';
import { savedFiles } from '@shared/domain/saved-files';
import { query } from '../../db/query';
import { Store } from '../../db/store';
import type { Handlers, UploadOnDisk } from '../../http/handler';
import { scratchFile, withScratchFile } from '../../scratch';
import type { Services } from '../../services';
import { editingCopy } from '../backups/copies';
import { runFileJob } from '../backups/run-file-job';
import { gameRow } from '../games/game-rows';
import { managedIds } from '../users/managed-users';
import { gameInFile, ownCounterpart, standingOf } from './compare-game';
import { importGame } from './import-game';

function withGameFile<T>(
  { dataDir, buildDir, file }: Services & { file: UploadOnDisk },
  work: (carried: Store, savedAt: number) => T | Promise<T>,
): Promise<T> {
  return withScratchFile(dataDir, async (copyFile) => {
    const savedAt = await runFileJob(buildDir, 'unpack', file.path, copyFile, 'game');
    return editingCopy(copyFile, (copy) => work(new Store(copy), savedAt));
  });
}

export const gameFileHandlers: Handlers<typeof gameFileEndpoints> = {
  'POST /v1/game_files/game/:gameId': {
    async slow({ db, clock, caller, dataDir, buildDir, params: { gameId } }, commit) {
      const name = gameRow(db, gameId).name + savedFiles.game.extension;
      const path = scratchFile(dataDir);
      try {
        const managed = managedIds(db, caller);
        const fingerprint = await runFileJob(buildDir, 'writeGameFile', dataDir, gameId, path, clock.now(), managed);
        await commit(() => db.run(query.replaceInto('gameSaves').values({ gameId, fingerprint })));
        return { name, contentType: 'application/octet-stream', path, temporary: true };
      } catch (error) {
        await rm(path, { force: true });
        throw error;
      }
    },
  },

  'POST /v1/game_files/preview': {
    slow: (call) =>
      withGameFile(call, (carried, savedAt) => {
        const here = ownCounterpart(call.db, call.caller, carried);
        return {
          file: { ...standingOf(carried, gameInFile(carried)), savedAt: new Date(savedAt).toISOString() },
          here: here ? { ...standingOf(call.db, here), newer: here.newer } : null,
        };
      }),
  },

  'POST /v1/game_files': {
    slow: (call, commit) =>
      withGameFile(call, async (carried) => {
        const { db, caller, backups, body } = call;
        if (body.existing === 'replace-newer' && ownCounterpart(db, caller, carried)) await backups.take('import');
        return commit(() => importGame(call, carried, body.existing));
      }),
  },
};
