import { join } from 'node:path';
import { pino, type Logger } from 'pino';
import roll from 'pino-roll';

export interface LogFile {
  log: Logger;
  close(): void;
}

/** Log errors and ids, never a request: it may hold a password or a token. */
export async function openLog(dataDir: string): Promise<LogFile> {
  const file = await roll({
    file: join(dataDir, 'logs', 'trimestre'),
    size: '2m',
    limit: { count: 4, removeOtherLogFiles: true },
    mkdir: true,
    sync: true,
    // Lines that a full disk refuses wait in memory, up to this many bytes.
    maxLength: 1024 * 1024,
  });
  // A full disk must not take the host down through its log.
  file.on('error', () => undefined);
  const log = pino({ base: undefined, timestamp: pino.stdTimeFunctions.isoTime }, file);
  return {
    log,
    close() {
      // Work still under way fails on the closed store and says so, and a destroyed file throws.
      log.level = 'silent';
      file.destroy();
    },
  };
}
