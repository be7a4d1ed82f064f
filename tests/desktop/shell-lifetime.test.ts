import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startShell } from '../support/built-shell';
import { createOwner, createPlayers } from '../support/class';
import { temporaryFolder } from '../support/host';
import { listenAs } from '../support/live';
import { call, owner, signIn, startGame } from '../support/scripted-game';

test('it opens one isolated window on the console, and keeps its data under userData', async () => {
  const { electron, seen, window, origin, userData } = await startShell();
  expect(window.options.webPreferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
  });
  expect(readdirSync(join(userData, 'data'))).not.toEqual([]);

  window.state.minimized = true;
  electron.app.emit('second-instance');
  expect(window.state).toMatchObject({ minimized: false, focused: true });

  window.close();
  await expect.poll(() => seen.exitCode).toBe(0);
  expect(seen.dialogs).toEqual([]);
  await expect(fetch(origin)).rejects.toThrow();
});

test('a second instance leaves before it touches the store', async () => {
  const { seen, userData } = await startShell({ hasLock: false });
  expect([seen.exitCode, seen.windows, readdirSync(userData)]).toEqual([0, [], []]);
});

test("a refusal to start is shown in a dialog, in the machine's language", async () => {
  const { userData } = await startShell();
  const { seen } = await startShell({ userData, languages: ['sv-SE', 'fr-TN'] });
  expect(seen.errorBoxes).toEqual([expect.stringContaining(`Un autre Trimestre utilise ${join(userData, 'data')}`)]);
  expect([seen.exitCode, seen.windows]).toEqual([2, []]);
});

test('a damaged store is no refusal: the window opens on the console, which tells of it', async () => {
  const userData = temporaryFolder();
  mkdirSync(join(userData, 'data'));
  writeFileSync(join(userData, 'data', 'trimestre.sqlite'), 'Not a store any more');
  const { seen, origin } = await startShell({ userData });
  expect(seen.errorBoxes).toEqual([]);
  expect((await call(origin, 'GET /store')).damagedStoreFolder).toContain(join(userData, 'data', 'damaged'));
});

test('it stays awake from the first quarter to the last', async () => {
  const { seen, origin } = await startShell();
  await call(origin, 'POST /owner', { body: owner });
  expect(seen.blockers.size).toBe(0);
  const { coach, game } = await startGame({ consoleUrl: origin, playerUrl: origin });
  await coach.call(`POST /v1/rounds/pass/${game.id}`);
  await expect.poll(() => [...seen.blockers.values()]).toEqual(['prevent-display-sleep']);
  await coach.call(`POST /v1/rounds/pass/${game.id}`);
  await expect.poll(() => seen.blockers.size).toBe(0);
});

test('during a class it asks before closing while the host keeps answering', async () => {
  const { electron, seen, window, origin, nextDialog } = await startShell();
  await call(origin, 'POST /owner', { body: owner });
  await startGame({ consoleUrl: origin, playerUrl: origin });
  await expect.poll(() => seen.blockers.size).toBe(1);

  window.close();
  window.close();
  const question = await nextDialog();
  await call(origin, 'GET /health');
  question.answer({ response: question.cancelId });
  await call(origin, 'GET /health');
  expect([window.isDestroyed(), seen.exitCode]).toEqual([false, undefined]);

  window.state.minimized = true;
  electron.app.quit();
  const { answer, buttons } = await nextDialog();
  expect(window.state.minimized).toBe(false);
  answer({ response: buttons.indexOf('Quit') });
  await expect.poll(() => seen.exitCode).toBe(0);
});

test('when Windows shuts down, the store is closed without a question', async () => {
  const { seen, window, origin } = await startShell();
  window.emit('session-end');
  await expect.poll(() => fetch(origin).catch(() => 'closed')).toBe('closed');
  window.close();
  await expect.poll(() => seen.exitCode).toBe(0);
  expect(seen.dialogs).toEqual([]);
});

test('a connected player keeps it awake, and the projector makes it ask before closing', async () => {
  const { seen, window, origin, nextDialog } = await startShell();
  const host = { consoleUrl: origin, playerUrl: origin };
  const coach = await createOwner(host);
  const [player] = await createPlayers(host, coach, ['amira']);
  await listenAs(coach);
  expect(seen.blockers.size).toBe(0);
  const { socket } = await listenAs(player!);
  await expect.poll(() => seen.blockers.size).toBe(1);
  socket.close();
  await expect.poll(() => seen.blockers.size).toBe(0);

  window.state.url = `${origin}/app/admin/games/1/projector`;
  expect(window.close()).toBe(false);
  (await nextDialog()).answer({ response: 0 });
});

test('the host has a process of its own, which comes back at the same address until it dies too often', async () => {
  const { seen, origin } = await startShell();
  expect(seen.processes[0].execArgv).toEqual(['--js-flags=--heap-growing-percent=50 --expose-gc']);
  await expect.poll(() => seen.processes[0].trusted).toEqual(['default authority', 'system authority']);
  await call(origin, 'POST /owner', { body: owner });

  for (const life of [0, 1]) {
    process.kill(seen.processes[life].pid, 'SIGKILL');
    await expect.poll(() => seen.processes[life + 1]?.trusted.length).toBe(2);
    await signIn(origin, owner);
  }
  expect(seen.errorBoxes).toEqual([]);
  process.kill(seen.processes[2].pid, 'SIGKILL');
  await expect.poll(() => seen.exitCode).toBe(2);
  expect(seen.errorBoxes).toEqual([expect.stringContaining("The host's process ended")]);
});
