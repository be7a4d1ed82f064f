import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inProject } from './project.js';

const STALL_MS = 15_000;
const electronFolder = inProject('node_modules/electron');

/** @type {() => boolean} */
export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/**
 * Looks without importing `electron`, which would start the download and wait for it without a limit.
 * @returns {string | undefined}
 */
export function installedElectron() {
  const pointer = join(electronFolder, 'path.txt');
  const binary = existsSync(pointer) && join(electronFolder, 'dist', readFileSync(pointer, 'utf8'));
  return binary && existsSync(binary) ? binary : undefined;
}

/** @param {string} folder */
function bytesIn(folder) {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    const files = names.map((name) => statSync(join(folder, name))).filter((entry) => entry.isFile());
    return files.reduce((total, { size }) => total + size, 0);
  } catch {
    // Not there yet, or being moved: either way the next look differs.
    return 0;
  }
}

/**
 * Runs Electron's own installer for as long as bytes keep arriving, so a slow line finishes and a dead one gives up.
 * @param {string} [installer]
 * @returns {Promise<void>}
 */
export async function downloadElectron(installer = join(electronFolder, 'install.js')) {
  const temporary = mkdtempSync(join(tmpdir(), 'trimestre-electron-'));
  const env = { ...process.env, TMPDIR: temporary, TEMP: temporary, TMP: temporary };
  const download = spawn(process.execPath, [installer], { env, stdio: 'ignore' });
  const progress = () => `${bytesIn(temporary)} ${bytesIn(join(electronFolder, 'dist'))}`;
  let last = progress();
  const watchdog = setInterval(() => {
    const now = progress();
    if (now === last) download.kill();
    last = now;
  }, STALL_MS);
  await once(download, 'exit');
  clearInterval(watchdog);
  rmSync(temporary, { recursive: true, force: true });
}
