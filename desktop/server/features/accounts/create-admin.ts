import { ownerForm } from '@shared/api/schemas/user';
import { hashPassword } from '../../auth/passwords';
import { openStore, startupErrorFor } from '../../db/open';
import { changeUser, createUser, hasOwner, userBySignInName } from '../../records/users';
import { keepLastOfLostStore } from '../../saved-files/shelf';
import { backUpBeforeUpgrade } from '../../saved-files/take-backup';
import { StartupError } from '../../system/startup-error';
import { issueRecoveryCode } from './recovery-codes';
import { revokeTokens } from './sessions';

interface AdminOptions {
  dataDir: string;
  username: string;
  password: string;
}

type AdminOutcome = { outcome: 'created'; recoveryCode: string } | { outcome: 'reset' };

/** Works on the store directly, so it needs no password of its own and may run beside a host. */
export async function createAdmin({ dataDir, ...typed }: AdminOptions): Promise<AdminOutcome> {
  const { data, error } = ownerForm.safeParse(typed);
  if (error) throw new StartupError('invalid-account', { field: String(error.issues[0]?.path[0]) });
  const account = { passwordHash: await hashPassword(data.password), role: 'ROLE_SUPER_ADMIN', enabled: 1 } as const;
  await backUpBeforeUpgrade(dataDir, Date.now()).catch((cause: unknown) => {
    throw startupErrorFor(dataDir, cause);
  });
  const db = openStore(dataDir);
  try {
    return await db.write((): AdminOutcome => {
      if (!hasOwner(db)) db.afterCommit(() => keepLastOfLostStore(dataDir));
      const existing = userBySignInName(db, data.username);
      if (!existing) {
        const { id } = createUser(db, Date, { ...account, username: data.username });
        return { outcome: 'created', recoveryCode: issueRecoveryCode(db, id) };
      }
      changeUser(db, existing.id, account);
      revokeTokens(db, existing.id);
      return { outcome: 'reset' };
    });
  } finally {
    db.close();
  }
}
