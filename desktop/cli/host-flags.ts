import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { readCampusFlags, type CampusFlags } from './campus-flags';
import { readFlags } from './flags';
import { t, UsageError } from './wording';

export interface HostFlags extends CampusFlags {
  dataDir: string | undefined;
  playerHost: string | undefined;
  playerPort: number | undefined;
  consolePort: number | undefined;
  open: boolean;
}

/** With memory to spare, V8 would let its heap reach four times what is in use before it collects. `gc` is for packing files. */
export const heapFlags = '--heap-growing-percent=50 --expose-gc';

/** Chromium keeps its caches in `userData` itself. */
export const dataDirUnder = (userData: string): string => join(userData, 'data');

/** The desktop app's folder, so that the command and the app find the same games. */
export function defaultDataDir(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  const appData: Partial<Record<NodeJS.Platform, string>> = {
    win32: APPDATA,
    darwin: join(homedir(), 'Library/Application Support'),
  };
  return dataDirUnder(join(appData[process.platform] || XDG_CONFIG_HOME || join(homedir(), '.config'), 'Trimestre'));
}

function port(flag: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (!/^\d+$/.test(value) || Number(value) > 65_535) throw new UsageError(t('usage.badPort', { flag, value }));
  return Number(value);
}

export function readHostFlags(args: string[], { amongOthers = false, campus = false } = {}): HostFlags {
  const values = ['data', 'host', 'port', 'console-port', ...(campus ? ['public-url', 'trust-proxy'] : [])];
  const flags = readFlags(args, { values, switches: ['open'], amongOthers });
  return {
    dataDir: flags.data && resolve(flags.data),
    playerHost: flags.host,
    playerPort: port('--port', flags.port),
    consolePort: port('--console-port', flags['console-port']),
    open: flags.open !== undefined,
    ...readCampusFlags(flags['public-url'], flags['trust-proxy']),
  };
}
