import type { Services } from '../../services';
import { logGameAction } from '../games/game-log';
import { adminIdsOf } from '../games/game-rows';
import { notify } from '../notifications/notify';
import { gameIdsOf } from '../seats/seat-rows';
import { coachIdsOf } from './managed-users';

/** Whoever sets a player's password or address, or holds their code, can enter all of that player's games. */
export function tellOtherCoaches(call: Services & { caller: { id: number } }, playerId: number): void {
  const { db, caller } = call;
  const isOther = (coachId: number): boolean => coachId !== caller.id;
  for (const gameId of gameIdsOf(db, playerId)) {
    if (adminIdsOf(db, gameId).some(isOther)) logGameAction(call, gameId, 'users.login-reset', { playerId });
  }
  for (const userId of coachIdsOf(db, playerId).filter(isOther)) {
    notify(call, { gameId: null, userId, kind: 'login-reset', details: { playerId, coachId: caller.id } });
  }
}
