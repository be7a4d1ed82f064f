import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { backupEveryMinutes, type BackupReason } from '@shared/domain/saved-files';
import { isUnwritable } from '../../db/driver';
import { found } from '../../db/found';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Hub } from '../../live/hub';
import { withScratchFile } from '../../scratch';
import { runFileJob } from './run-file-job';
import { shelvedBackups, type ShelvedBackup } from './shelf';
import { storeChangedAt } from './take-backup';

interface Surroundings {
  db: Store;
  live: Hub;
  log: Logger;
  clock: { now(): number };
  dataDir: string;
  buildDir: string;
}

const minuteMs = 60_000;
const anyAccount = query.selectFrom('users').select('id').limit(1);

/** Takes and restores backups, one at a time. */
export class BackupKeeper {
  /** Of the latest attempt, for the console to show. */
  failure: 'disk' | 'other' | null = null;
  private readonly inTurn = pLimit(1);
  private readonly timer = setInterval(() => void this.takeIfDue(), minuteMs);
  private failedAt = -Infinity;
  private stopped = false;

  constructor(private readonly host: Surroundings) {}

  take(reason: BackupReason): Promise<ShelvedBackup> {
    return this.inTurn(() => this.takeNow(reason));
  }

  takeIfDue(): Promise<void> {
    return this.inTurn(async () => {
      try {
        if (!this.stopped && this.isDue()) await this.takeNow('automatic');
      } catch (error) {
        this.failedAt = this.host.clock.now();
        this.host.log.error({ err: error }, 'An automatic backup failed');
      }
    });
  }

  /** `check` may refuse at the last moment. Reads go on throughout; writes wait, so the backup taken first misses none. */
  restore(packed: string, check: () => void): Promise<void> {
    const { db, live, log, dataDir, buildDir } = this.host;
    const replaceWith = async (copy: string): Promise<void> => {
      check();
      await this.takeNow('restore');
      await runFileJob(buildDir, 'replaceStore', dataDir, copy);
      // Each screen proves who it is again, then fetches everything anew.
      for (const userId of live.connectedIds()) live.disconnect(userId);
      log.info('A backup was restored');
    };
    return this.inTurn(() =>
      withScratchFile(dataDir, async (copy) => {
        await runFileJob(buildDir, 'unpack', packed, copy, 'backup');
        await db.holdingWrites(() => replaceWith(copy));
      }),
    );
  }

  stop(): void {
    this.stopped = true;
    clearInterval(this.timer);
  }

  private isDue(): boolean {
    const { clock, dataDir } = this.host;
    const isRecent = (time: number): boolean => Math.abs(clock.now() - time) < backupEveryMinutes * minuteMs;
    if (isRecent(this.failedAt) || !this.host.db.get(anyAccount)) return false;
    const [latest] = shelvedBackups(dataDir);
    return !latest || (!isRecent(latest.takenAt) && Math.abs(storeChangedAt(dataDir) - latest.changedAt) > 1);
  }

  private async takeNow(reason: BackupReason): Promise<ShelvedBackup> {
    const { clock, dataDir, buildDir } = this.host;
    try {
      await runFileJob(buildDir, 'takeBackup', dataDir, reason, clock.now());
      this.failure = null;
    } catch (error) {
      this.failure = isUnwritable(error) ? 'disk' : 'other';
      throw error;
    }
    return found(shelvedBackups(dataDir)[0]);
  }
}
