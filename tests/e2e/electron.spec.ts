import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import { hasDisplay, installedElectron } from '../../desktop/launch/electron-binary.js';
import { call, owner, signIn } from '../support/scripted-game';

const executablePath = installedElectron();
const lacking = (!executablePath && 'its binary is not installed') || (!hasDisplay() && 'there is no display');

test('the real Electron app hosts the console, saves a file and a PDF, and opens the projector', async () => {
  if (lacking) {
    const report = `ELECTRON WAS NOT LAUNCHED: ${lacking}. See docs/install.md.`;
    expect(process.env.TRIMESTRE_REQUIRE_ELECTRON, report).toBeFalsy();
    console.log(report);
    test.skip(true, report);
  }
  const userData = mkdtempSync(join(tmpdir(), 'trimestre-'));
  const addresses = ['--host=127.0.0.1', '--port=0', '--console-port=0'];
  const app = await _electron.launch({
    args: ['.', `--user-data-dir=${userData}`, `--data=${userData}/data`, ...addresses],
  });
  try {
    const page = await app.firstWindow();
    await expect(page.locator('input[type=password]').first()).toBeVisible();
    expect(await page.evaluate(() => [typeof window.trimestre, typeof require])).toEqual(['object', 'undefined']);

    // Both native modules at work: SQLite and the password hasher.
    const { origin } = new URL(page.url());
    await call(origin, 'POST /owner', { body: owner });
    await signIn(origin, owner);

    const filePath = join(userData, 'saved');
    await app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, filePath);
    await page.evaluate(() => window.trimestre.saveFile('results.csv', new TextEncoder().encode('a;é').buffer));
    expect(readFileSync(filePath, 'utf8')).toBe('a;é');
    await page.evaluate(() => window.trimestre.savePdf('report.pdf'));
    expect(readFileSync(filePath, 'latin1')).toMatch(/^%PDF-/);

    const opened = app.waitForEvent('window');
    await page.evaluate(() => {
      localStorage.setItem('shared', 'yes');
      window.open('/projector', 'projector');
    });
    const projector = await opened;
    await projector.waitForURL(`${origin}/**`);
    expect(await projector.evaluate(() => localStorage.getItem('shared'))).toBe('yes');
  } finally {
    await app.close();
    rmSync(userData, { recursive: true, force: true, maxRetries: 5 });
  }
});
