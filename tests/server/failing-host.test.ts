import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createApi } from '@shared/api/client';
import { Store } from '@server/db/store';
import { openLog } from '@server/system/log';
import { password, setUpClass } from '../support/class';
import { temporaryFolder, testHost } from '../support/host';
import { listenAs } from '../support/live';
import { contentsOf, inStore } from '../support/saved-files';
import { hours, minutes, timedClass } from '../support/timed-class';

const logOf = (dataDir: string) =>
  readdirSync(join(dataDir, 'logs'))
    .map((name) => readFileSync(join(dataDir, 'logs', name), 'utf8'))
    .join('');

/** A class, and the host's own connection, on which SQLite can be made to fail as it does on a bad disk. */
async function classWithConnection() {
  const write = vi.spyOn(Store.prototype, 'write');
  const host = await testHost();
  const { connection } = write.mock.contexts[0] as Store;
  write.mockRestore();
  return { host, connection, ...(await setUpClass(host)) };
}

test('a full disk refuses a pass whole, announces nothing, and play resumes when space returns', async () => {
  const { host, connection, players, pass } = await classWithConnection();
  const phone = await listenAs(players[0]!);
  const before = contentsOf(host);
  connection.pragma('max_page_count = 1');
  await expect(pass()).rejects.toMatchObject({ code: 'store-unwritable' });
  await phone.settled();
  expect(phone.pushes.map(({ type }) => type)).not.toContain('quarter-passed');
  expect(contentsOf(host)).toEqual(before);

  connection.pragma('max_page_count = 1000000');
  await pass();
  expect(await players[0]!.results()).toHaveLength(1);
});

test('a store that cannot be written acknowledges nothing, and signs nobody out when tokens expire', async () => {
  const { host, connection, players, pass, round } = await classWithConnection();
  connection.pragma('query_only = on');
  host.clock.advance(2 * hours);
  expect((await round()).quarter).toBe(1);
  await expect(pass()).rejects.toMatchObject({ code: 'store-unwritable' });
  await expect(players[0]!.decide({ advertising: 1 })).rejects.toMatchObject({ code: 'store-unwritable' });
  const unknown = createApi(host.playerUrl)('POST /token/refresh', { body: { refresh_token: 'unknown' } });
  await expect(unknown).rejects.toMatchObject({ code: 'signed-out' });

  connection.pragma('query_only = off');
  host.clock.advance(2 * hours);
  await pass();
  expect((await round()).quarter).toBe(2);
});

// Neither root nor Windows heeds a folder's mode.
test.skipIf(!process.getuid?.())('a read-only folder stops the start, with the cause', async () => {
  const dataDir = temporaryFolder();
  chmodSync(dataDir, 0o500);
  await expect(testHost({ dataDir })).rejects.toMatchObject({ code: 'folder-unwritable' });
});

test('a second host on the same folder is refused, and the first goes on', async () => {
  const host = await testHost();
  await expect(testHost({ dataDir: host.dataDir })).rejects.toMatchObject({ code: 'folder-in-use' });
  await (await setUpClass(host)).pass();
});

test('a quarter whose books do not balance rolls back and tells the coach, by button or by timer', async () => {
  const { host, coach, gameId, players, pass, countdown, wait, timing } = await timedClass();
  await pass();
  await players[0]!.decide({ advertising: 4321 });
  const addCash = (thousandths: number) =>
    inStore(host, (store) =>
      store.exec(
        `update results set state = json_set(state, '$.books.cash', (state ->> '$.books.cash') + ${thousandths}) where id = 2`,
      ),
    );
  addCash(1000);
  const before = contentsOf(host);
  await expect(pass()).rejects.toMatchObject({ code: 'quarter-rolled-back' });
  expect(contentsOf(host)).toEqual(before);
  expect(logOf(host.dataDir)).toContain('out of balance by');

  const desk = await listenAs(coach);
  await countdown(1);
  expect(await wait(minutes)).toBe(2);
  expect((await desk.next('notification')).notification.kind).toBe('pass-failed');
  expect(await timing()).toMatchObject({ paused: 'failure', failure: 'quarter-rolled-back' });
  expect((await players[0]!.api('GET /v1/timing/game/:gameId', { gameId })).failure).toBeNull();
  addCash(-1000);
  await pass();
  expect(await timing()).toMatchObject({ paused: 'coach', failure: null });
  expect(await players[0]!.results()).toHaveLength(2);
});

test('a save that is waiting as the host stops is kept, and nothing comes back to the closed store', async () => {
  const host = await testHost();
  const { players, round } = await setUpClass(host);
  const { id: roundId } = await round();
  // Leaves no refresh of the room under way.
  await host.restart();
  await fetch(`${host.playerUrl}/api/health`).catch(() => undefined);
  const write = vi.spyOn(Store.prototype, 'write');
  onTestFinished(() => void vi.useRealTimers());
  write.mockImplementationOnce(function (this: Store, job) {
    write.mockRestore();
    const saved = this.write(job);
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    void host.stop();
    return saved;
  });
  await expect(players[0]!.decide({ advertising: 4321 }, roundId)).rejects.toThrow();
  expect(() => vi.runOnlyPendingTimers()).not.toThrow();
  vi.useRealTimers();
  await host.restart();
  expect((await players[0]!.workspace()).values.advertising).toBe(4321);
});

test('work that fails after the host has stopped cannot crash it through the log', async () => {
  const { log, close } = await openLog(temporaryFolder());
  close();
  expect(() => log.error(new Error('The database connection is not open'))).not.toThrow();
});

test('the log holds no password, token or key, even of calls that fail', async () => {
  const { host, connection, coach, players } = await classWithConnection();
  const stored = connection
    .prepare(`select value ->> '$' from settings where key = 'signingKey' union select passwordHash from users`)
    .pluck()
    .all();
  const sessions = [coach, ...players].flatMap(({ session }) => [session.token, session.refresh_token]);
  connection.pragma('query_only = on');
  await Promise.allSettled([
    coach.api('POST /login', { body: { username: 'owner', password } }),
    coach.api('POST /logout', { body: coach.session }),
    coach.api('POST /v1/multiple_users', { body: [{ username: 'late', password }] }),
    fetch(`${host.playerUrl}/api/login`, { method: 'POST', body: `{"password": "${password}"` }),
  ]);
  const log = logOf(host.dataDir);
  expect(log).toContain('SQLITE_READONLY');
  expect([password, '$argon2', ...stored, ...sessions].filter((secret) => log.includes(String(secret)))).toEqual([]);
});

test('the log rotates, and old files are deleted', async () => {
  const folder = temporaryFolder();
  const { log, close } = await openLog(folder);
  const sizes = () =>
    readdirSync(join(folder, 'logs')).map(
      (name) => statSync(join(folder, 'logs', name), { throwIfNoEntry: false })?.size ?? 0,
    );
  for (let line = 0; line < 100; line++) {
    log.info(`Line ${line} ${'.'.repeat(200_000)}`);
    await new Promise(setImmediate);
  }
  await expect.poll(() => sizes().length).toBeLessThanOrEqual(5);
  expect(Math.max(...sizes())).toBeLessThan(3 * 2 ** 20);
  expect(logOf(folder)).toContain('Line 99 ');
  close();
});
