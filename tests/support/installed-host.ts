import type { SpawnOptions } from 'node:child_process';
import { expect } from 'vitest';
import { onLoopback, runToEnd, startServing, type Command } from './command';
import { owner, playWholeGame } from './scripted-game';

async function expectPage(url: string) {
  const page = await (await fetch(url, { headers: { accept: 'text/html' } })).text();
  const script = await fetch(new URL(page.match(/src="(\/assets\/[^"]+\.js)"/)![1], url));
  expect([script.status, script.headers.get('content-encoding')]).toEqual([200, 'gzip']);
}

/** What any copy of the command must do, however it was installed. */
export async function expectToHostAGame(command: Command, dataDir: string, options: SpawnOptions = {}) {
  const createAdmin: Command = [...command, 'create-admin', '--data', dataDir, '--username', owner.username];
  expect(await runToEnd(createAdmin, { ...options, input: owner.password })).toMatchObject({ code: 0, stderr: '' });

  const host = await startServing([...command, 'serve', '--data', dataDir, ...onLoopback], options);
  await expectPage(`${host.consoleUrl}/app/super_admin/games`);
  await expectPage(`${host.playerUrl}/login`);
  const { status, results } = await playWholeGame(host);
  expect(status).toBe('finished');
  expect(results).toHaveLength(2);
  expect(await host.stop()).toMatchObject({ code: 0, stderr: '' });
}
