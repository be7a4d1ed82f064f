import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import { codeDigest, readableCode } from '../../records/readable-code';

/** For a super administrator, whom nobody else may be able to help. Answered once; it replaces their earlier one. */
export function issueRecoveryCode(db: Store, userId: number): string {
  // 91 bits, since it never expires and every backup holds its hash.
  const code = [4, 4, 4, 4, 4].map(readableCode).join('-');
  db.run(query.replaceInto('recoveryCodes').values({ userId, hash: codeDigest(code) }));
  return code;
}

export const hasRecoveryCode = (db: Store, userId: number): boolean =>
  db.get(query.selectFrom('recoveryCodes').select('userId').where('userId', '=', userId)) !== undefined;

/** Unlike a sign-in code it outlives changes of password, or the paper in the drawer would die unnoticed. */
export const holderOfRecoveryCode = (db: Store, code: string): Row<'users'> | undefined =>
  db.get(
    query
      .selectFrom('recoveryCodes')
      .innerJoin('users', 'users.id', 'recoveryCodes.userId')
      .selectAll('users')
      .where('hash', '=', codeDigest(code))
      .where('role', '=', 'ROLE_SUPER_ADMIN')
      .where('enabled', '=', 1),
  );
