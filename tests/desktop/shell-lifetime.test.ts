import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startShell } from '../support/built-shell';
import { temporaryFolder } from '../support/host';
import { call, owner, startGame } from '../support/scripted-game';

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
