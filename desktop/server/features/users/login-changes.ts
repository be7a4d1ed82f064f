import type { SignedIn } from '../../http/services';
import { logGameAction } from '../../records/game-log';
import { adminIdsOf } from '../../records/games';
import { coachIdsOf } from '../../records/managed-users';
import { gameIdsOf } from '../../records/seats';
import { notify } from '../notifications/notify';

/** Whoever sets a player's password or address, or holds their code, can enter all of that player's games. */
export function tellOtherCoaches(call: SignedIn, playerId: number): void {
  const { db, caller } = call;
  const isOther = (coachId: number): boolean => coachId !== caller.id;
  for (const gameId of gameIdsOf(db, playerId)) {
    if (adminIdsOf(db, gameId).some(isOther)) logGameAction(call, gameId, 'users.login-reset', { playerId });
  }
  for (const userId of coachIdsOf(db, playerId).filter(isOther)) {
    notify(call, { gameId: null, userId, kind: 'login-reset', details: { playerId, coachId: caller.id } });
  }
}
