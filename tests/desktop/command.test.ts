import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommand, launch, onLoopback, runToEnd, startServing, type Command } from '../support/command';
import { expectToHostAGame } from '../support/installed-host';
import { call, owner, signIn } from '../support/scripted-game';
import { temporaryFolder } from '../support/host';

const trimestre = (...args: string[]): Command => [...builtCommand, ...args];
const newFolder = () => join(temporaryFolder(), 'données');

test('the built command hosts a whole game and stops cleanly', () => expectToHostAGame(builtCommand, newFolder()));

test('beside a running host, a password can be reset, but its folder and its port are refused', async () => {
  const data = newFolder();
  const host = await startServing(trimestre('serve', '--data', data, ...onLoopback));
  const createAdmin = (input: string) =>
    runToEnd(trimestre('create-admin', '--data', data, '--username', 'owner'), { input });

  expect((await createAdmin('forgotten one\n')).stdout).toContain('was created');
  expect(await createAdmin('short\n')).toMatchObject({ code: 1, stderr: expect.stringContaining('8') });
  expect((await createAdmin(`\uFEFF${owner.password}\r\n`)).stdout).toContain('was reset');
  await signIn(host.consoleUrl, owner);
  await expect(signIn(host.consoleUrl, { ...owner, password: 'forgotten one' })).rejects.toThrow('401');

  const sameFolder = await runToEnd(trimestre('serve', '--data', data, ...onLoopback));
  expect(sameFolder).toMatchObject({ code: 1, stderr: `Another Trimestre is using ${data}. Close it first.\n` });
  const { port } = new URL(host.playerUrl);
  const samePort = await runToEnd(trimestre('serve', '--data', newFolder(), ...onLoopback, '--port', port));
  expect(samePort).toMatchObject({ code: 1, stderr: expect.stringContaining(`Port ${port} is taken`) });
  expect((await host.stop('SIGINT')).code).toBe(0);
});

test('on a damaged store the command hosts all the same, and says where the backup is offered', async () => {
  const data = newFolder();
  const admin = trimestre('create-admin', '--data', data, '--username', 'owner');
  const serve = () => startServing(trimestre('serve', '--data', data, ...onLoopback));
  expect((await runToEnd(admin, { input: owner.password })).stdout).toMatch(/Recovery code.*: (\w{4}-){4}\w{4}\n/);
  const first = await serve();
  await (await signIn(first.consoleUrl, owner)).call('POST /v1/backups');
  await first.stop();
  writeFileSync(join(data, 'trimestre.sqlite'), 'Not a store any more');

  expect((await runToEnd(admin, { input: owner.password })).stderr).toContain('its console offers the newest backup');
  const { printed, consoleUrl } = await serve();
  expect(printed.stdout).toMatch(/was damaged.*\n.*Open the console to restore the backup of \d/);
  await call(consoleUrl, 'POST /store/restore');
  await signIn(consoleUrl, owner);
});

test.each([
  [['sevre'], '“sevre” is not understood'],
  [['serve', '--prot', '80'], '“--prot” is not understood'],
  [['serve', '--port', '70000'], '--port takes a number from 0 to 65535'],
  [['serve', '--host'], '--host needs a value'],
  [['create-admin', '--username', 'owner'], 'No password was given'],
])('%j is refused, and creates nothing', async ([name, ...flags], message) => {
  const data = newFolder();
  const { code, stderr } = await runToEnd(trimestre(name, '--data', data, ...flags));
  expect([code, existsSync(data)]).toEqual([2, false]);
  expect(stderr).toContain(message);
});

test("help is in the machine's language", async () => {
  const { stdout } = await runToEnd(trimestre('--help'), { env: { LC_ALL: 'fr_TN.UTF-8' } });
  expect(stdout).toMatch(/trimestre serve .*\n +Héberge/);
});

test('simulate answers a line with a line', async () => {
  const input = JSON.stringify({ seed: 1, quarters: 2, level: 1, companies: [{ bot: 'starter' }, { bot: 'strong' }] });
  const { code, stdout } = await runToEnd(trimestre('simulate'), { input });
  expect([code, JSON.parse(stdout).results.map(({ length }) => length)]).toEqual([0, [2, 2]]);
});

test('simulate stops quietly when its reader has left', async () => {
  const { child, ended } = launch(trimestre('simulate'));
  child.stdout!.destroy();
  child.stdin!.end(JSON.stringify({ seed: 1, quarters: 2, level: 1, companies: [{ bot: 'starter' }] }));
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});
