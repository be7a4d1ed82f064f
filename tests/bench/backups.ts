import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { storeFile } from '@server/db/open';
import { hostProcess } from '../support/host-process';
import { playLargeGame } from '../support/large-game';
import { peakMegabytes } from './measures';

const storeMegabytes = 400;
const megabytes = (bytes: number) => Math.round(bytes / 2 ** 20);

export async function backups() {
  const host = await hostProcess();
  const rows: object[] = [];

  /** On a fresh process, while a phone asks every 20 ms whether the host is there. */
  async function measure<T>(job: string, work: () => Promise<T>) {
    await host.restart();
    let done = false;
    let longestWaitMs = 0;
    const start = performance.now();
    const working = work().finally(() => (done = true));
    while (!done) {
      const asked = performance.now();
      await fetch(`${host.playerUrl}/api/health`).then((reply) => reply.text());
      longestWaitMs = Math.max(longestWaitMs, Math.round(performance.now() - asked));
      await sleep(20);
    }
    rows.push({
      job,
      ms: Math.round(performance.now() - start),
      longestWaitMs,
      peakMegabytes: Math.round(peakMegabytes(host.pid())),
    });
    return working;
  }

  try {
    const { coach, gameId } = await playLargeGame(host);
    const { blob: file } = await measure('Save 200 companies over 40 quarters', () =>
      coach.api('POST /v1/game_files/game/:gameId', { gameId }),
    );
    const importCopy = () => coach.api('POST /v1/game_files', { file, body: { existing: 'copy' } });
    await measure('Import it', importCopy);
    await measure('Reopen its last quarter, which keeps a copy', () =>
      coach.api('POST /v1/rounds/undo/:gameId', { gameId }),
    );
    const keptId = (await coach.api('GET /v1/kept_games'))[0]!.id;
    await measure('Bring that copy back', () =>
      coach.api('POST /v1/kept_games/:keptId/restore', { keptId, body: { existing: 'replace-newer' } }),
    );
    const storeSize = () => megabytes(statSync(storeFile(host.dataDir)).size);
    while (storeSize() < storeMegabytes) await importCopy();
    const { id: backupId, bytes } = await measure('Back up', () => coach.api('POST /v1/backups'));
    const { blob } = await measure('Download the backup', () => coach.api('GET /v1/backups/:backupId', { backupId }));
    await measure('Restore it from a file', () => coach.api('POST /v1/backups/restore', { file: blob }));
    console.table(rows);
    console.log(`Game file ${megabytes(file.size)} MB, store ${storeSize()} MB, backup ${megabytes(bytes)} MB`);
  } finally {
    await host.dispose();
  }
}
