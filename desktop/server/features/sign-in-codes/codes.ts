import type { SignInCode } from '@shared/api/endpoints/sign-in-codes';
import { ApiError } from '@shared/api/errors';
import { query } from '../../db/query';
import type { Row } from '../../db/tables';
import type { Services, SignedIn } from '../../http/services';
import { refuseUnlessManaged } from '../../records/managed-users';
import { codeDigest, readableCode } from '../../records/readable-code';
import { userRow } from '../../records/users';
import { minuteMs } from '../../system/clock';
import { tellOtherCoaches } from '../users/login-changes';

const lifeMinutes = 10;

/** The code is answered once and kept only as a hash. It replaces the user's earlier one. */
export function issueSignInCode({ db, clock }: Services, userId: number, minutes = lifeMinutes): SignInCode {
  const { username, displayName, tokenVersion, enabled } = userRow(db, userId);
  if (!enabled) throw new ApiError('account-inactive');
  // 55 bits: a right code is never refused, so its length must be enough to defeat guessing.
  const code = [4, 4, 4].map(readableCode).join('-');
  const expiresAt = clock.now() + minutes * minuteMs;
  db.run(query.replaceInto('signInCodes').values({ userId, hash: codeDigest(code), tokenVersion, expiresAt }));
  return { code, minutes, username, displayName };
}

/** A code that staff get to see, unlike one that is mailed. */
export function handOverCode(call: SignedIn, userId: number): SignInCode {
  refuseUnlessManaged(call.db, call.caller, userId);
  tellOtherCoaches(call, userId);
  return issueSignInCode(call, userId);
}

/** Signing the user out everywhere, as any change of password or role does, ends their code too. */
export const holderOfCode = ({ db, clock }: Services, code: string): Row<'users'> | undefined =>
  db.get(
    query
      .selectFrom('signInCodes')
      .innerJoin('users', 'users.id', 'signInCodes.userId')
      .selectAll('users')
      .where('hash', '=', codeDigest(code))
      .where('expiresAt', '>', clock.now())
      .whereRef('signInCodes.tokenVersion', '=', 'users.tokenVersion'),
  );
