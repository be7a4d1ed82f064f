import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readHostFlags } from './host-flags';
import { hostUntilStopped } from './serve';
import { chosenLanguage, t, UsageError } from './wording';

export async function run(args: string[]): Promise<number> {
  const flags = readHostFlags(args);
  if (flags.dataDir !== undefined) throw new UsageError(t('usage.unknown', { argument: '--data' }));
  const dataDir = mkdtempSync(join(tmpdir(), 'trimestre-demo-'));
  try {
    await hostUntilStopped({ ...flags, dataDir }, async (host) => {
      const accounts = { ...(await host.setUpDemo(chosenLanguage())) };
      return [t('demo.coach', accounts), t('demo.player', accounts), t('demo.throwaway')];
    });
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
  return 0;
}
