import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { downloadElectron } from '../../desktop/launch/electron-binary.js';
import { temporaryFolder } from '../support/host';

test("Electron's download goes on while bytes arrive, and is given up once they stop", async ({ onTestFinished }) => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const folder = temporaryFolder();
  const installer = join(folder, 'install.cjs');
  // Receives one byte each time the test asks, and never finishes.
  writeFileSync(
    installer,
    `const fs = require('node:fs');
    setInterval(() => {
      if (!fs.existsSync(__dirname + '/more')) return;
      fs.appendFileSync(require('node:os').tmpdir() + '/electron.zip', 'x');
      fs.rmSync(__dirname + '/more');
    }, 5);`,
  );

  const download = downloadElectron(installer);
  for (let look = 0; look < 3; look++) {
    writeFileSync(join(folder, 'more'), '');
    while (existsSync(join(folder, 'more'))) await new Promise((resolve) => setTimeout(resolve, 5));
    vi.advanceTimersToNextTimer();
  }
  vi.advanceTimersToNextTimer();
  await expect(download).resolves.toBeUndefined();
});
