import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { signedOutCloseCode } from '@shared/api/pushes';
import { safetyReasons, type BackupReason } from '@shared/domain/saved-files';
import { connect } from '@server/db/driver';
import { storeVersion } from '@server/db/migrate';
import { accountTables } from '@server/db/migrations/001-accounts';
import { storeFile } from '@server/db/open';
import { surplusOf } from '@server/saved-files/rotation';
import { shelvedBackups } from '@server/saved-files/shelf';
import { createPlayers, setUpClass, signIn } from '../support/class';
import { temporaryFolder, testHost } from '../support/host';
import { listenAs } from '../support/live';
import { richClass } from '../support/rich-class';
import { backupFile, blobOf, bytesOf, contentsOf, edited, gameFile } from '../support/saved-files';
import { hours, minutes } from '../support/timed-class';
import { png } from '../support/uploads';

test('an automatic backup is taken when ten minutes have passed and something has changed', async () => {
  const host = await testHost();
  const { players } = await setUpClass(host);
  const countAfter = async (ms: number) => {
    host.clock.advance(ms);
    await host.current().backUpIfDue();
    return shelvedBackups(host.dataDir).length;
  };
  expect(await countAfter(0)).toBe(1);
  expect(await countAfter(20 * minutes)).toBe(1);
  await players[0]!.decide({ advertising: 1 });
  expect(await countAfter(0)).toBe(2);
  await players[0]!.decide({ advertising: 2 });
  expect(await countAfter(9 * minutes)).toBe(2);
  expect(await countAfter(2 * minutes)).toBe(3);
});

test.each([
  [1, 30],
  [300, 6],
  [1500, 2],
])('backups of %i MB rotate within their budget', (megabytes, most) => {
  let shelf: { takenAt: number; reason: 'automatic'; bytes: number }[] = [];
  const end = 60 * 24 * hours;
  for (let takenAt = 0; takenAt <= end; takenAt += hours) {
    shelf.unshift({ takenAt, reason: 'automatic', bytes: megabytes * 2 ** 20 });
    const surplus = surplusOf(shelf);
    shelf = shelf.filter((backup) => !surplus.includes(backup));
  }
  expect(shelf.length).toBeLessThanOrEqual(most);
  expect(shelf.slice(0, 2).map(({ takenAt }) => takenAt)).toEqual([end, end - hours]);
  if (megabytes === 1) expect(end - shelf.at(-1)!.takenAt).toBeGreaterThan(14 * 24 * hours);
});

test('a store is backed up as it was before it is migrated', async () => {
  const dataDir = temporaryFolder();
  connect(storeFile(dataDir)).exec(`${accountTables}; pragma user_version = 1`).close();
  await (await testHost({ dataDir })).restart();
  const backups = shelvedBackups(dataDir);
  expect(backups).toMatchObject([{ reason: 'upgrade' }]);
  expect(gunzipSync(readFileSync(backups[0]!.path)).readUInt32BE(60)).toBe(1);
});

test('a restore goes back without a restart, keeps unchanged sessions, reuses no id and can be undone', async () => {
  const host = await testHost();
  const { owner, coach, players, pass, round } = await richClass(host);
  const [amira, sami] = players;
  const backup = await owner.api('POST /v1/backups');
  const { results, decisions, media } = contentsOf(host);
  await pass();
  await sami!.api('PUT /v1/me/password', { body: { currentPassword: 'open-sesame', password: 'another-one' } });
  const [late] = await createPlayers(host, coach, ['late']);
  const phone = await listenAs(amira!);

  expect(await owner.api('POST /v1/backups/:backupId/restore', { backupId: backup.id })).toEqual({ signedOut: false });
  expect(contentsOf(host)).toMatchObject({ results, decisions, media });
  expect(await phone.closed).toBe(signedOutCloseCode);
  expect(await amira!.results()).toHaveLength(2);
  await expect(sami!.results()).rejects.toMatchObject({ code: 'signed-out' });
  const [later] = await createPlayers(host, coach, ['later']);
  expect(later!.id).toBeGreaterThan(late!.id);
  await expect(late!.api('GET /v1/me')).rejects.toMatchObject({ code: 'signed-out' });
  host.clock.advance(2 * hours);
  await host.current().tick();
  await host.restart();
  expect((await round()).quarter).toBe(3);

  const [safety] = (await owner.api('GET /v1/backups')).backups;
  expect(safety!.reason).toBe('restore');
  await owner.api('POST /v1/backups/:backupId/restore', { backupId: safety!.id });
  expect((await round()).quarter).toBe(4);
});

test('a backup file moves everything to another laptop, whose tokens then open nothing', async () => {
  const [home, away] = [await testHost(), await testHost()];
  const { owner, gameId, portrait } = await richClass(home);
  const file = await backupFile(owner);
  const [{ value: key }] = contentsOf(home).settings!.filter((row) => JSON.stringify(row).includes('signingKey')) as [
    { value: string },
  ];
  expect(gunzipSync(await bytesOf(file)).includes(key)).toBe(false);
  const { coach: stranger, players } = await setUpClass(away);

  expect(await stranger.api('POST /v1/backups/restore', { file })).toEqual({ signedOut: true });
  for (const { api } of [stranger, ...players])
    await expect(api('GET /v1/me')).rejects.toMatchObject({ code: 'signed-out' });
  expect(await bytesOf(await (await fetch(away.playerUrl + portrait)).blob())).toEqual(png(12));
  await (await signIn(away.consoleUrl, 'coach')).api('POST /v1/rounds/pass/:gameId', { gameId });
  await owner.api('POST /v1/rounds/pass/:gameId', { gameId });
  expect(contentsOf(away).results).toEqual(contentsOf(home).results);
});

test('a damaged, foreign, newer or oversized file is refused with its cause and changes nothing', async () => {
  const host = await testHost();
  const { coach: owner, gameId } = await setUpClass(host);
  const [backup, game] = [await backupFile(owner), await gameFile(owner, gameId)];
  const packed = await bytesOf(backup);
  const store = gunzipSync(packed);
  const flipped = Buffer.from(packed);
  flipped[flipped.length >> 1]! ^= 1;
  const huge = Buffer.from(store);
  huge.writeUInt32BE(2 ** 30, 28);
  const refusals: [Blob, string][] = [
    [blobOf('name,team\nAmira,Atlas'), 'backups.foreign'],
    [blobOf(gzipSync('Some other archive')), 'backups.foreign'],
    [await edited(backup, 'create trigger extra after insert on games begin select 1; end'), 'backups.foreign'],
    [game, 'backups.is-game'],
    [blobOf(''), 'backups.damaged'],
    [backup.slice(0, backup.size - 20), 'backups.damaged'],
    [blobOf(flipped), 'backups.damaged'],
    [blobOf(gzipSync(Buffer.concat([store, Buffer.alloc(8 * 2 ** 20)]))), 'backups.damaged'],
    [await edited(backup, 'delete from companies'), 'backups.damaged'],
    [await edited(backup, `pragma user_version = ${storeVersion + 1}`), 'backups.newer'],
    [blobOf(gzipSync(huge)), 'too-large'],
  ];
  const before = contentsOf(host);
  for (const [file, code] of refusals)
    await expect(owner.api('POST /v1/backups/restore', { file })).rejects.toMatchObject({ code });
  await expect(owner.api('POST /v1/game_files', { file: backup })).rejects.toMatchObject({ code: 'backups.is-backup' });
  expect(contentsOf(host)).toEqual(before);
  await expect.poll(() => readdirSync(join(host.dataDir, 'scratch'))).toEqual([]);
});

test('what a restore replaced outlasts seven more restores and 29 days of routine backups', async () => {
  const host = await testHost();
  const { coach: owner, pass, round } = await setUpClass(host);
  const { id: backupId } = await owner.api('POST /v1/backups');
  await pass(2);
  for (let times = 0; times < 8; times++) await owner.api('POST /v1/backups/:backupId/restore', { backupId });
  host.clock.advance(29 * 24 * hours);
  for (let times = 0; times < 2; times++) await owner.api('POST /v1/backups');

  const first = (await owner.api('GET /v1/backups')).backups.find(({ id }) => id === backupId + 1)!;
  expect(first).toMatchObject({ reason: 'restore', keptUntil: '2030-02-06T09:00:00.000Z' });
  await owner.api('POST /v1/backups/:backupId/restore', { backupId: first.id });
  expect((await round()).quarter).toBe(3);
});

test.each(safetyReasons)('a backup of kind %s stays 30 days, whatever its size or one wrong date', (reason) => {
  const on = (day: number, reason: BackupReason) => ({ takenAt: day * 24 * hours, reason, bytes: 1500 * 2 ** 20 });
  const safety = [2, 1, 0].map((day) => on(day, reason));
  const surplusAfter = (...days: number[]) => surplusOf([...days.map((day) => on(day, 'automatic')), ...safety]);
  expect(surplusAfter(30, 30)).toEqual([]);
  expect(surplusAfter(400, 3)).toEqual([]);
  expect(surplusAfter(31, 31)).toEqual([on(0, reason)]);
});
