import { once } from 'node:events';
import { ApiError } from '@shared/api/errors';
import { startWorker } from '../system/worker';
import type { FileJobs, JobMessage } from './file-jobs';

export async function runFileJob<Name extends keyof FileJobs>(
  buildDir: string,
  name: Name,
  ...args: Parameters<FileJobs[Name]>
): Promise<Awaited<ReturnType<FileJobs[Name]>>> {
  const worker = startWorker(buildDir, 'file-jobs', { name, args });
  const [message] = (await once(worker, 'message')) as [JobMessage];
  if ('outcome' in message) return message.outcome as Awaited<ReturnType<FileJobs[Name]>>;
  const { code, details, status } = message.failure as ApiError;
  throw message.isRefusal ? new ApiError(code, details, status) : Object.assign(new Error(message.stack), { code });
}
