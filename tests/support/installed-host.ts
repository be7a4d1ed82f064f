import type { SpawnOptions } from 'node:child_process';
import { expect } from 'vitest';
import { createApi } from '@shared/api/client';
import { actor, type Addresses } from './class';
import { onLoopback, runToEnd, startServing, type Command } from './command';
import { owner, playWholeGame } from './scripted-game';

async function expectPage(url: string) {
  const page = await (await fetch(url, { headers: { accept: 'text/html' } })).text();
  const script = await fetch(new URL(page.match(/src="(\/assets\/[^"]+\.js)"/)![1], url));
  expect([script.status, script.headers.get('content-encoding')]).toEqual([200, 'gzip']);
}

/** Uses every part that is a file of its own: both clients, both native modules and both workers. */
export async function expectEveryPartToWork(host: Addresses) {
  await expectPage(`${host.consoleUrl}/app/super_admin/games`);
  await expectPage(`${host.playerUrl}/login`);
  const { status, results } = await playWholeGame(host);
  expect(status).toBe('finished');
  expect(results).toHaveLength(2);

  const { api } = actor(host.consoleUrl, await createApi(host.consoleUrl)('POST /login', { body: owner }));
  const [game] = await api('GET /v1/gamesadmin/:adminId', { adminId: 0 });
  const workbook = await api('GET /v1/exports/game/:gameId.xlsx', { gameId: game!.id });
  expect(await workbook.blob.text()).toMatch(/^PK/);
  expect((await api('POST /v1/backups')).bytes).toBeGreaterThan(0);
}

/** What any copy of the command must do, however it was installed. */
export async function expectToHostAGame(command: Command, dataDir: string, options: SpawnOptions = {}) {
  const createAdmin: Command = [...command, 'create-admin', '--data', dataDir, '--username', owner.username];
  expect(await runToEnd(createAdmin, { ...options, input: owner.password })).toMatchObject({ code: 0, stderr: '' });

  const host = await startServing([...command, 'serve', '--data', dataDir, ...onLoopback], options);
  await expectEveryPartToWork(host);
  expect(await host.stop()).toMatchObject({ code: 0, stderr: '' });
}
