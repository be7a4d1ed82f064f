// The launch scripts run before anything is installed, so they use Node's own modules only.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @type {(...parts: string[]) => string} */
export const inProject = (...parts) => join(fileURLToPath(new URL('../..', import.meta.url)), ...parts);

/** @type {(path: string) => any} */
export const readJson = (path) => JSON.parse(readFileSync(inProject(path), 'utf8'));

/**
 * Runs a program in the project's folder, on this terminal.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { cwd: inProject(), stdio: 'inherit', ...options }).status === 0;
}

/**
 * On Windows npm is a batch file, which only a shell can run. The arguments are never a user's.
 * @type {(line: string) => boolean}
 */
export const npm = (line) => run(`npm ${line}`, [], { shell: true });

/** @type {(message: string) => never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
