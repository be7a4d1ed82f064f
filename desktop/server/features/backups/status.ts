import type { StoreStatus } from '@shared/api/endpoints/backups';
import type { Services } from '../../http/services';
import { readSetting } from '../../records/settings';
import { hasOwner } from '../../records/users';
import { isoDate } from '../../system/clock';

/** What anybody at the laptop is told, in the console and by the command. */
export async function storeStatus({ db, backups }: Services): Promise<StoreStatus> {
  const offered = await backups.offered();
  return {
    backupFailure: backups.failure,
    offeredBackupDate: offered ? isoDate(offered.takenAt) : null,
    damagedStoreFolder: hasOwner(db) ? null : (readSetting(db, 'damagedStoreFolder') ?? null),
  };
}
