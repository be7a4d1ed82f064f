import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createApi } from '@shared/api/client';
import { storeFile } from '@server/db/open';
import { shelfFolder, shelvedBackups } from '@server/saved-files/shelf';
import { createOwner, setUpClass, signIn } from '../support/class';
import { temporaryFolder, testHost } from '../support/host';
import { gameFile, inStore } from '../support/saved-files';
import { spoilTable } from '../support/spoil-table';
import { minutes } from '../support/timed-class';

type TestHost = Awaited<ReturnType<typeof testHost>>;

const rubbish = 'Not a store any more'.repeat(100);
const statusOf = (host: TestHost) => createApi(host.consoleUrl)('GET /store');
const restore = (origin: string) => createApi(origin)('POST /store/restore');

/** Backed up in quarter 1 at 09:00 and in quarter 2 at 09:20, then stopped. */
async function stoppedClass() {
  const host = await testHost();
  const room = await setUpClass(host);
  await host.current().backUpIfDue();
  await room.pass();
  host.clock.advance(20 * minutes);
  await host.current().backUpIfDue();
  await host.stop();
  const quarter = async () =>
    (await (await signIn(host.playerUrl, 'amira')).api('GET /v1/rounds/actif/:gameId', { gameId: room.gameId }))
      .quarter;
  return { host, file: storeFile(host.dataDir), quarter, ...room };
}

test.each<[string, boolean, (file: string, host: TestHost) => void]>([
  ['deleted', false, (file) => rmSync(file)],
  ['emptied', false, (file) => truncateSync(file)],
  ['overwritten', true, (file) => writeFileSync(file, rubbish)],
  ['cut short', true, (file) => truncateSync(file, statSync(file).size / 2)],
  ['spoilt in its accounts', true, (_, host) => spoilTable(host, 'users')],
  ['spoilt in its count of ids', true, (_, host) => spoilTable(host, 'sqlite_sequence')],
  ['spoilt in its sessions', true, (_, host) => spoilTable(host, 'refreshTokensByUser')],
])('a store that is %s offers the newest backup, at the laptop only', async (_, isDamaged, harm) => {
  const { host, file, quarter } = await stoppedClass();
  harm(file, host);
  const harmed = isDamaged && readFileSync(file);
  await host.restart();
  await host.restart();

  const { offeredBackupDate, damagedStoreFolder } = await statusOf(host);
  expect(offeredBackupDate).toBe('2030-01-07T09:20:00.000Z');
  expect(damagedStoreFolder && readFileSync(storeFile(damagedStoreFolder)).equals(harmed as Buffer)).toBe(
    isDamaged || null,
  );
  await expect(restore(host.playerUrl)).rejects.toMatchObject({ code: 'forbidden' });
  await restore(host.consoleUrl);
  expect(await quarter()).toBe(2);
  await expect(restore(host.consoleUrl)).rejects.toMatchObject({ code: 'owner-exists' });
  expect(await statusOf(host)).toEqual({ backupFailure: null, offeredBackupDate: null, damagedStoreFolder: null });
});

test('a spoilt backup is passed over, and a log that has lost its store is kept', async () => {
  const { host, file, quarter } = await stoppedClass();
  rmSync(file);
  writeFileSync(`${file}-wal`, rubbish);
  truncateSync(shelvedBackups(host.dataDir)[0]!.path, 2000);
  await host.restart();
  const { offeredBackupDate, damagedStoreFolder } = await statusOf(host);
  expect(offeredBackupDate).toBe('2030-01-07T09:00:00.000Z');
  expect(readdirSync(damagedStoreFolder!)).toEqual(['trimestre.sqlite-wal']);
  await restore(host.consoleUrl);
  expect(await quarter()).toBe(1);
});

test('neither a visitor who registers nor starting afresh pushes out the last backup of a lost store', async () => {
  const { host, file, quarter } = await stoppedClass();
  rmSync(file);
  await host.restart();
  const body = { username: 'early', email: 'early@example.org', age: 20, password: 'open-sesame' };
  await createApi(host.playerUrl)('POST /register', { body });
  host.clock.advance(20 * minutes);
  await host.current().backUpIfDue();
  expect(shelvedBackups(host.dataDir)).toHaveLength(2);

  const owner = await createOwner(host);
  expect((await owner.api('GET /v1/backups')).backups[0]).toMatchObject({ id: 2, reason: 'lost' });
  await owner.api('POST /v1/backups/:backupId/restore', { backupId: 2 });
  expect(await quarter()).toBe(2);
});

test('with one spoilt page the class plays on, and the console is warned until a restore, restarts or not', async () => {
  const { host, coach, gameId, pass, quarter } = await stoppedClass();
  spoilTable(host, 'items');
  await host.restart();
  await pass();
  host.clock.advance(20 * minutes);
  await host.current().backUpIfDue();
  await host.restart();
  expect((await statusOf(host)).backupFailure).toBe('damaged');

  // As the warning advises.
  const file = await gameFile(coach, gameId);
  await coach.api('POST /v1/backups/:backupId/restore', { backupId: 2 });
  await coach.api('POST /v1/game_files', { file, body: { existing: 'replace-newer' } });
  await host.restart();
  expect(await quarter()).toBe(3);
  expect((await statusOf(host)).backupFailure).toBeNull();
});

test('backups that cannot be written are tried again, and the warning ends with the first that is', async () => {
  const host = await testHost();
  await createOwner(host);
  writeFileSync(shelfFolder(host.dataDir), 'In the way');
  await host.current().backUpIfDue();
  expect((await statusOf(host)).backupFailure).toBe('disk');
  rmSync(shelfFolder(host.dataDir));
  host.clock.advance(20 * minutes);
  await host.current().backUpIfDue();
  expect((await statusOf(host)).backupFailure).toBeNull();
});

test('a spoilt lock file is no damage to the data, and still keeps a second host out', async () => {
  const { host, quarter } = await stoppedClass();
  writeFileSync(join(host.dataDir, 'host.lock'), rubbish);
  await host.restart();
  expect(await quarter()).toBe(2);
  await expect(testHost({ dataDir: host.dataDir })).rejects.toMatchObject({ code: 'folder-in-use' });
});

test("the store's own file holds a pass although the class never pauses, and a save once it does", async () => {
  const host = await testHost();
  const { players, pass } = await setUpClass(host);
  const copy = { dataDir: temporaryFolder() };
  function inCopy(sql: string) {
    copyFileSync(storeFile(host.dataDir), storeFile(copy.dataDir));
    return inStore(copy, (store) => store.prepare(sql).pluck().get());
  }
  await host.current().backUpIfDue();
  onTestFinished(() => void vi.useRealTimers());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

  await pass();
  expect(inCopy('select count(*) from results'), 'before the class has its answer').toBe(0);
  for (const advertising of [1, 2, 3]) {
    await players[0]!.decide({ advertising });
    vi.advanceTimersByTime(100);
  }
  expect(inCopy('select count(*) from results')).toBe(3);
  vi.advanceTimersByTime(1000);
  expect(inCopy(`select saved ->> 'advertising' from decisions order by roundId desc`)).toBe(3);
});
