import { backupReasons, keptCopyDays, safetyReasons } from '@shared/domain/saved-files';
import { dayMs } from '../system/clock';
import type { ShelvedBackup } from './shelf';

type Dated = Pick<ShelvedBackup, 'takenAt' | 'reason' | 'bytes'>;

const kept = { ofEachReason: 6, days: 7, weeks: 4, bytes: 2000 * 1024 * 1024, whateverTheirSize: 2 };

/** Only periods that have a backup count, so a holiday costs none. */
function lastOfEachPeriod<T extends Dated>(newestFirst: T[], periodMs: number, periods: number): T[] {
  const byPeriod = new Map<number, T>();
  for (const backup of newestFirst) {
    const period = Math.floor(backup.takenAt / periodMs);
    if (!byPeriod.has(period)) byPeriod.set(period, backup);
  }
  return [...byPeriod.values()].slice(0, periods);
}

/** Null for a routine backup. */
export const keptUntil = ({ reason, takenAt }: Dated): number | null =>
  safetyReasons.some((safety) => safety === reason) ? takenAt + keptCopyDays * dayMs : null;

/** Safety backups neither count nor go until their time is up. */
function inRotation<T extends Dated>(newestFirst: T[]): T[] {
  // Two backups must agree on the date, so that a clock that is wrong for a moment ends nobody's time.
  const now = Math.min(...newestFirst.slice(0, 2).map(({ takenAt }) => takenAt));
  return newestFirst.filter((backup) => (keptUntil(backup) ?? -Infinity) < now);
}

/** Those to delete. When space is short, a spread of dates matters more than the last hour's every step. */
export function surplusOf<T extends Dated>(shelf: T[]): T[] {
  const newestFirst = inRotation(shelf);
  const byReason = backupReasons.map((reason) => newestFirst.filter((backup) => backup.reason === reason));
  const byWorth = new Set([
    ...newestFirst.slice(0, kept.whateverTheirSize),
    ...byReason.flatMap((backups) => backups.slice(0, 1)),
    ...lastOfEachPeriod(newestFirst, dayMs, kept.days),
    ...lastOfEachPeriod(newestFirst, 7 * dayMs, kept.weeks),
    ...byReason.flatMap((backups) => backups.slice(0, kept.ofEachReason)),
  ]);
  let total = 0;
  const fitting = [...byWorth].filter(
    ({ bytes }, rank) => (total += bytes) <= kept.bytes || rank < kept.whateverTheirSize,
  );
  return newestFirst.filter((backup) => !fitting.includes(backup));
}
