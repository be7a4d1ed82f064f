import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import type { exportEndpoints } from '@shared/api/endpoints/exports';
import type { Handlers } from '../../http/handler';
import type { Services } from '../../services';
import type { Caller } from '../accounts/tokens';
import { gameRow } from '../games/game-rows';
import type { ExportJob, ExportMessage } from './export-job';
import { workbookType } from './xlsx';

// Leaves a core for the class.
const oneAtATime = pLimit(1);

function writeInWorker(call: Services & { caller: Caller }, job: Omit<ExportJob, 'dataDir'>): Promise<Buffer> {
  const { buildDir, dataDir, live, caller } = call;
  const run = (resolve: (file: Buffer) => void, reject: (error: Error) => void): void => {
    new Worker(join(buildDir, 'workers', 'export.js'), { workerData: { ...job, dataDir } satisfies ExportJob })
      .on('message', (message: ExportMessage) => {
        if ('bytes' in message) resolve(Buffer.from(message.bytes));
        else live.toUsers([caller.id], { type: 'export-progress', gameId: job.gameId, percent: message.percent });
      })
      .on('error', reject)
      .on('exit', () => reject(new Error('The export stopped without a file')));
  };
  return oneAtATime(() => new Promise(run));
}

export const exportHandlers: Handlers<typeof exportEndpoints> = {
  'GET /v1/exports/game/:gameId.csv': {
    async slow(call) {
      const { id, name } = gameRow(call.db, call.params.gameId);
      const bytes = await writeInWorker(call, { gameId: id, kind: call.query.dialect, language: 'fr' });
      return { name: `${name}.csv`, contentType: 'text/csv; charset=utf-8', bytes };
    },
  },

  'GET /v1/exports/game/:gameId.xlsx': {
    async slow(call) {
      const { id, name, language } = gameRow(call.db, call.params.gameId);
      const bytes = await writeInWorker(call, { gameId: id, kind: 'workbook', language: call.query.lang ?? language });
      return { name: `${name}.xlsx`, contentType: workbookType, bytes };
    },
  },
};
