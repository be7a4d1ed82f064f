import { hashOwnPassword, refuseWrongPassword } from '../../auth/password-checks';
import { refuseWeakPassword } from '../../auth/passwords';
import type { Row } from '../../db/tables';
import { ok, type Call, type Handler } from '../../http/handler';
import { userRow } from '../../records/users';
import { openSession, replacePassword } from '../accounts/sessions';
import { eraseUser } from './erase-user';

/** A phone left unlocked is not enough. Somebody who came through the provider has no password to give. */
async function provenUser(call: Call<'POST /v1/me/erasure'>): Promise<Row<'users'>> {
  const user = userRow(call.db, call.caller.id);
  if (user.passwordHash !== null) await refuseWrongPassword(call, user, call.body.currentPassword ?? '');
  return user;
}

export const changeOwnPassword: Handler<'PUT /v1/me/password'> = {
  async slow(call, commit) {
    const { id, role } = await provenUser(call);
    refuseWeakPassword(call.body.password, role);
    const passwordHash = await hashOwnPassword(call, id, call.body.password);
    return commit(() => {
      replacePassword(call, id, passwordHash);
      return openSession(call, userRow(call.db, id));
    });
  },
};

export const eraseOwnAccount: Handler<'POST /v1/me/erasure'> = {
  async slow(call, commit) {
    await eraseUser(call, commit, (await provenUser(call)).id);
    return ok;
  },
};
