import { join } from 'node:path';
import { Worker } from 'node:worker_threads';

// Rows are read and dropped at once, and the default room for young objects would only hold garbage.
const resourceLimits = { maxYoungGenerationSizeMb: 8 };

/** Runs the build of `<name>.worker.ts`. */
export const startWorker = (buildDir: string, name: string, workerData: object): Worker =>
  new Worker(join(buildDir, 'workers', `${name}.js`), { workerData, resourceLimits });
