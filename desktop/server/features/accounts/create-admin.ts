import { ownerForm } from '@shared/api/schemas/user';
import { openStore } from '../../db/open';
import { query } from '../../db/query';
import { StartupError } from '../../startup-error';
import { backUpBeforeUpgrade } from '../backups/take-backup';
import { createUser, userBySignInName } from '../users/user-rows';
import { hashPassword } from './passwords';
import { revokeTokens } from './sessions';

interface AdminOptions {
  dataDir: string;
  username: string;
  password: string;
}

/** Works on the store directly, so it needs no password of its own and may run beside a host. */
export async function createAdmin({ dataDir, ...typed }: AdminOptions): Promise<'created' | 'reset'> {
  const { data, error } = ownerForm.safeParse(typed);
  if (error) throw new StartupError('invalid-account', { field: String(error.issues[0]?.path[0]) });
  const account = { passwordHash: await hashPassword(data.password), role: 'ROLE_SUPER_ADMIN', enabled: 1 } as const;
  await backUpBeforeUpgrade(dataDir, Date.now());
  const db = openStore(dataDir);
  try {
    return await db.write(() => {
      const existing = userBySignInName(db, data.username);
      if (!existing) {
        createUser(db, Date, { ...account, username: data.username });
        return 'created';
      }
      db.run(query.updateTable('users').set(account).where('id', '=', existing.id));
      revokeTokens(db, existing.id);
      return 'reset';
    });
  } finally {
    db.close();
  }
}
