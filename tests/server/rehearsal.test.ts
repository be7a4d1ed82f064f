import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connect } from '@server/db/driver';
import { storeFile } from '@server/db/open';
import { setUpClass } from '../support/class';
import { testHost } from '../support/host';
import { listenAs } from '../support/live';

function rehearsalsIn(dataDir: string): string[] {
  const logs = join(dataDir, 'logs');
  const lines = readdirSync(logs).flatMap((file) => readFileSync(join(logs, file), 'utf8').split('\n'));
  return lines.filter((line) => /rehears/i.test(line)).map((line) => JSON.parse(line).msg);
}

test.each([
  ['garments', { level: 3 }],
  ['bakery', { passesDaily: 1, hour: 8 }],
] as const)('a large class has %s rehearsed once, which nobody hears of and no store keeps', async (scenario, body) => {
  const host = await testHost({ connections: { largeClass: 2 } });
  const { coach, gameId, players, pass } = await setUpClass(host, { scenario });
  expect(await coach.api('PUT /v1/game/:gameId', { gameId, body })).toMatchObject(body);
  const store = connect(storeFile(host.dataDir), { readonly: true });
  const version = () => store.pragma('data_version', { simple: true });
  const before = version();

  const phones = [];
  for (const player of players) phones.push(await listenAs(player));
  await expect.poll(() => rehearsalsIn(host.dataDir), { timeout: 60_000 }).toEqual(['Rehearsed']);

  expect(version()).toBe(before);
  store.close();
  for (const { settled, pushes } of phones) {
    await settled();
    expect(pushes.map(({ type }) => type)).toEqual(['hello', 'pong']);
  }
  await pass();
  expect(await players[0]!.results()).toHaveLength(1);
  expect(rehearsalsIn(host.dataDir)).toEqual(['Rehearsed']);
});
