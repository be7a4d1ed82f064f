import { setTimeout as pause } from 'node:timers/promises';
import type { signInCodeEndpoints } from '@shared/api/endpoints/sign-in-codes';
import { ApiError } from '@shared/api/errors';
import { hashOwnPassword } from '../../auth/password-checks';
import { refuseWeakPassword } from '../../auth/passwords';
import { ceilingReached, countMiss, tooManyAttempts } from '../../auth/throttle';
import { refuseStaffOutsideConsole } from '../../auth/tokens';
import { query } from '../../db/query';
import type { Row } from '../../db/tables';
import type { Call, Handlers } from '../../http/handler';
import { userRow } from '../../records/users';
import { holderOfRecoveryCode, issueRecoveryCode } from '../accounts/recovery-codes';
import { openSession, replacePassword } from '../accounts/sessions';
import { handOverCode, holderOfCode } from './codes';

const invalidCode = (): ApiError => new ApiError('sign-in-code.invalid', {}, 404);

const slowedMs = 1000;

/** The room is not even told whether a recovery code is right. */
const holderOf = (call: Call<'POST /sign_in_code/check'>): Row<'users'> | undefined =>
  holderOfCode(call, call.body.code) ??
  (call.listener === 'console' ? holderOfRecoveryCode(call.db, call.body.code) : undefined);

/** The way in when all else is throttled: an address that guesses is slowed, but a right code still works from it. */
async function checkedHolder(call: Call<'POST /sign_in_code/check'>): Promise<Row<'users'>> {
  const ceiling = await ceilingReached(call, 'sign-in-code');
  if (ceiling) await pause(slowedMs);
  const holder = holderOf(call);
  if (!holder) {
    await countMiss(call, 'sign-in-code');
    throw ceiling ? tooManyAttempts(ceiling) : invalidCode();
  }
  refuseStaffOutsideConsole(holder, call.listener);
  return holder;
}

export const signInCodeHandlers: Handlers<typeof signInCodeEndpoints> = {
  'POST /v1/users/:userId/sign_in_code': (call) => handOverCode(call, call.params.userId),

  'POST /sign_in_code/check': { slow: checkedHolder },

  'POST /sign_in_code/redeem': {
    async slow(call, commit) {
      const { db, body } = call;
      const { id, role } = await checkedHolder(call);
      refuseWeakPassword(body.password, role);
      const passwordHash = await hashOwnPassword(call, id, body.password);
      return commit(() => {
        // Somebody else may have used it while the password was being hashed.
        if (holderOf(call)?.id !== id) throw invalidCode();
        db.run(query.deleteFrom('signInCodes').where('userId', '=', id));
        replacePassword(call, id, passwordHash);
        const recoveryCode = holderOfRecoveryCode(db, body.code) && issueRecoveryCode(db, id);
        return { ...openSession(call, userRow(db, id)), recoveryCode };
      });
    },
  },
};
