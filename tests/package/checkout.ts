import { execFile } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

// The settings of the `npm run` that started the tests would tie each install to this checkout.
const outsideEnv = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_|^NODE_ENV$/.test(name)));

export async function run(cwd: string, [program, ...args]: string[], env = {}) {
  const options = { cwd, env: { ...outsideEnv, npm_config_prefer_offline: 'true', ...env }, maxBuffer: Infinity };
  return (await promisify(execFile)(program, args, options)).stdout.trim();
}

/** The sources as they stand, committed or not, with nothing installed or built. */
export async function copySources(folder: string) {
  const files = await run('.', ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(folder, file));
  return folder;
}
