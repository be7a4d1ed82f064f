import { spawn } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { ensureBuilt } from './build.js';
import { downloadElectron, hasDisplay, installedElectron } from './electron-binary.js';
import { ensureInstalled } from './install.js';
import { inProject } from './project.js';
import { say } from './say.js';

/** The app has shown the coach why it cannot host; a browser would be refused too. */
const REFUSED = 2;
/** An Electron that lacks a system library or its sandbox dies within this time. */
const LAUNCH_MS = 20_000;

const args = process.argv.slice(2);

/**
 * @param {string} binary
 * @returns {Promise<number | undefined>} the exit code, or undefined when it could not open
 */
function runDesktopApp(binary) {
  // Editors built on Electron leave this set in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const app = spawn(binary, [inProject(), ...args], { env, stdio: 'inherit' });
  const started = performance.now();
  const forward = (/** @type {NodeJS.Signals} */ signal) => app.kill(signal);
  process.on('SIGINT', forward).on('SIGTERM', forward);
  return new Promise((resolve) => {
    app.on('error', () => resolve(undefined));
    app.on('exit', (code) => {
      const opened = code === 0 || code === REFUSED || app.killed || performance.now() - started > LAUNCH_MS;
      resolve(opened ? (code ?? 1) : undefined);
    });
  });
}

/** @param {string} reason */
async function serveToBrowser(reason) {
  console.log(reason);
  const command = inProject('out/cli/trimestre.js');
  // In this process, so that whatever stops `npm start` stops the host.
  process.argv = [process.execPath, command, 'serve', ...(hasDisplay() ? ['--open'] : []), ...args];
  await import(pathToFileURL(command).href);
}

async function start() {
  ensureInstalled();
  ensureBuilt();
  if (!hasDisplay()) return serveToBrowser(say.noDisplay);
  if (!installedElectron()) {
    console.log(say.downloading);
    await downloadElectron();
  }
  const binary = installedElectron();
  if (!binary) return serveToBrowser(say.noElectron);
  process.exitCode = await runDesktopApp(binary);
  if (process.exitCode === undefined) return serveToBrowser(say.electronFailed);
}

await start();
