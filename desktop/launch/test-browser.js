import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.js';
import { fail, inProject, run } from './project.js';

const DOWNLOAD_MS = 300_000;

function installWithPlaywright() {
  console.log("No Chrome, Chromium or Edge was found. Downloading Playwright's Chromium.");
  const playwright = inProject('node_modules/@playwright/test/cli.js');
  return run(process.execPath, [playwright, 'install', 'chromium'], { timeout: DOWNLOAD_MS });
}

function installFromDebian() {
  if (process.getuid?.() !== 0) return false;
  console.log("That download failed. Installing Debian's chromium.");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return run('apt-get', ['update', '-qq'], { env }) && run('apt-get', ['install', '-y', '-qq', 'chromium'], { env });
}

/** The browser tests are never skipped: without a browser the run stops here. */
export async function ensureBrowser() {
  const { chromium } = await import('@playwright/test');
  const isThere = findBrowser() || existsSync(chromium.executablePath());
  if (!isThere && !installWithPlaywright() && !installFromDebian()) {
    fail('The browser tests need Chrome, Chromium or Edge. Install one, or give its path in TRIMESTRE_BROWSER.');
  }
  console.log(`Browser: ${findBrowser() ?? chromium.executablePath()}`);
}
