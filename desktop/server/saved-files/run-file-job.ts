import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { ApiError } from '@shared/api/errors';
import type { FileJobs, JobMessage } from './file-jobs';

export async function runFileJob<Name extends keyof FileJobs>(
  buildDir: string,
  name: Name,
  ...args: Parameters<FileJobs[Name]>
): Promise<Awaited<ReturnType<FileJobs[Name]>>> {
  const worker = new Worker(join(buildDir, 'workers', 'file-jobs.js'), { workerData: { name, args } });
  const [message] = (await once(worker, 'message')) as [JobMessage];
  if ('outcome' in message) return message.outcome as Awaited<ReturnType<FileJobs[Name]>>;
  const { code, details, status } = message.failure as ApiError;
  throw message.isRefusal ? new ApiError(code, details, status) : Object.assign(new Error(message.stack), { code });
}
