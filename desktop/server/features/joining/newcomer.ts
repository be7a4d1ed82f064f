import type { Newcomer } from '@shared/api/schemas/joining';
import type { Row } from '../../db/tables';
import type { Handler } from '../../http/handler';
import { hashPassword, verifyPassword } from '../accounts/passwords';
import { openSession } from '../accounts/sessions';
import { guarded } from '../accounts/throttle';
import { createUser, nameKey, userRow } from '../users/user-rows';
import { freeUsername } from '../users/usernames';
import { gameBehindCode, refuseUnlessJoinable, type Visit } from './door';
import { enterGame, entryView, holdersOfName } from './entry';

/** Somebody whose first answer was lost, or whose scanner forgot them, fills in the same form again. */
async function returningPlayer(visit: Visit, gameId: number, form: Newcomer): Promise<Row<'users'> | undefined> {
  if (form.companyId) return undefined;
  const namesake = holdersOfName(visit.db, gameId, form.companyName ?? '')
    ?.map((id) => userRow(visit.db, id))
    .find(({ displayName }) => nameKey(displayName) === nameKey(form.displayName));
  if (!namesake) return undefined;
  // Shares the allowance of the sign-in form, since it tests the same password.
  return guarded(visit, { purpose: 'password', target: namesake.usernameKey }, async () =>
    (await verifyPassword(namesake.passwordHash, form.password)) ? namesake : undefined,
  );
}

export const joinAsNewcomer: Handler<'POST /v1/join/:code'> = {
  async slow(call, commit) {
    const { db, clock, body } = call;
    const game = await gameBehindCode(call, call.params.code);
    const returning = await returningPlayer(call, game.id, body);
    if (returning) {
      return commit(() => ({
        session: openSession(call, userRow(db, returning.id)),
        entry: entryView(db, game.id, returning.id),
      }));
    }

    refuseUnlessJoinable(db, game);
    const passwordHash = await hashPassword(body.password);
    return commit(() => {
      const { displayName } = body;
      const username = freeUsername(db, displayName);
      const user = createUser(db, clock, { username, displayName, passwordHash, role: 'ROLE_USER' });
      return { entry: enterGame(call, game.id, user.id, body), session: openSession(call, user) };
    });
  },
};
