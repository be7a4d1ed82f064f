import { resolve } from 'node:path';
import { createAdmin } from '@server/host';
import { readFlags } from './flags';
import { defaultDataDir } from './host-flags';
import { readPassword } from './password-prompt';
import { t, UsageError } from './wording';

export async function run(args: string[]): Promise<number> {
  const { data = defaultDataDir(), username } = readFlags(args, { values: ['data', 'username'] });
  if (!username) throw new UsageError(t('usage.needsValue', { flag: '--username' }));
  const folder = resolve(data);
  const done = await createAdmin({ dataDir: folder, username, password: await readPassword() });
  console.log(t(`admin.${done.outcome}`, { username, folder }));
  if (done.outcome === 'created') console.log(t('admin.recoveryCode', { code: done.recoveryCode }));
  return 0;
}
