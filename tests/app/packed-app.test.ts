import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { onLoopback } from '../support/command';
import { temporaryFolder } from '../support/host';
import { expectEveryPartToWork } from '../support/installed-host';
import { call, owner } from '../support/scripted-game';

/** Where electron-builder leaves the app that it puts in the installer. */
function packedApp(): string {
  const { platform, arch } = process;
  const suffix = arch === 'x64' ? '' : `-${arch}`;
  if (platform === 'darwin') return `dist/mac${suffix}/Trimestre.app/Contents/MacOS/Trimestre`;
  return platform === 'win32' ? `dist/win${suffix}-unpacked/Trimestre.exe` : `dist/linux${suffix}-unpacked/trimestre`;
}

/** The app prints nothing, so its ports are read from its log. */
function addressesIn(dataDir: string) {
  const logs = join(dataDir, 'logs');
  const lines = readFileSync(join(logs, readdirSync(logs)[0]!), 'utf8').split('\n');
  const { consolePort, playerPort } = JSON.parse(lines.find((line) => line.includes('"Started"'))!);
  return { consoleUrl: `http://127.0.0.1:${consolePort}`, playerUrl: `http://127.0.0.1:${playerPort}` };
}

// Its fuses shut Playwright out, so it is driven through the API.
test('the packed app hosts a whole game from inside its archive', async () => {
  const userData = temporaryFolder();
  const dataDir = join(userData, 'data');
  // Ubuntu denies the sandbox to a program that is not installed.
  const sandbox = process.platform === 'linux' ? ['--no-sandbox'] : [];
  const flags = [`--user-data-dir=${userData}`, ...sandbox, '--data', dataDir, ...onLoopback];
  const app = spawn(process.env.TRIMESTRE_APP ?? packedApp(), flags, { stdio: 'inherit' });
  await once(app, 'spawn');
  const closed = once(app, 'close');
  onTestFinished(async () => {
    app.kill('SIGKILL');
    await closed;
  });

  const host = await vi.waitFor(() => addressesIn(dataDir), { timeout: 60_000 });
  await call(host.consoleUrl, 'POST /owner', { body: owner });
  await expectEveryPartToWork(host);
  expect([app.exitCode, app.signalCode]).toEqual([null, null]);
});
