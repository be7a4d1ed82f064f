import { randomUUID } from 'node:crypto';
import { ApiError } from '@shared/api/errors';
import { defaultLanguage } from '@shared/domain/languages';
import { translatorFor } from '@shared/i18n/translator';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Commit } from '../../http/handler';
import type { Services } from '../../services';
import { signOutEverywhere } from '../accounts/sessions';
import type { Caller } from '../accounts/tokens';
import { adminIdsOf, gameRow, ownsGame } from '../games/game-rows';
import { dropDeserted } from '../room/companies';
import { hasResults } from '../room/room-rows';
import { companyIdOf, gameIdsOf } from '../seats/seat-rows';
import { unseatPlayer } from '../seats/seating';
import { stopCoaching } from './leaving-coach';
import { announceMentions, forgetOldPages, replaceMentions } from './mentions';
import { refuseLastSuperAdmin } from './update-user';
import { livingUser, noPrivateDetails, userBySignInName } from './user-rows';

type Eraser = Services & { caller: Caller };

const personalTables = [
  'codeJoins',
  'givenPlayers',
  'joinRequests',
  'listedDetails',
  'markOverrides',
  'media',
  'notifications',
  'notificationMarks',
  'providerIdentities',
  'resetRequests',
  'signInCodes',
] as const;

/** Those they play or coach, and those they have left. */
function gamesKnowing(db: Store, userId: number): number[] {
  const named = (['seats', 'gameAdmins', 'attendance', 'notifications', 'gameLog', 'joinRequests'] as const).flatMap(
    (table) => db.all(query.selectFrom(table).select('gameId').distinct().where('userId', '=', userId)),
  );
  const removals = query
    .selectFrom('gameLog')
    .select('gameId')
    .where((entry) => entry(entry.fn('json_extract', ['details', entry.val('$.playerId')]), '=', userId));
  return [...new Set([...named, ...db.all(removals)].flatMap(({ gameId }) => gameId ?? []))];
}

function refuseOtherCoachesPlayer({ db, caller }: Eraser, userId: number): void {
  const isForeign = (gameId: number): boolean =>
    !ownsGame(db, caller, gameId) && (gameRow(db, gameId).gameType === 'coached' || adminIdsOf(db, gameId).length > 0);
  if (caller.id !== userId && gameIdsOf(db, userId).some(isForeign)) throw new ApiError('users.plays-elsewhere');
}

/** A seat with results stays, so that the record still shows a player. Any other is given up. */
function leaveUnplayedSeat(call: Eraser, gameId: number, userId: number): void {
  const companyId = companyIdOf(call.db, gameId, userId);
  if (companyId === undefined || hasResults(call.db, companyId)) return;
  unseatPlayer(call, gameId, userId);
  dropDeserted(call, [companyId]);
}

function erase(call: Eraser, userId: number, anonymous: string): void {
  const { db, live } = call;
  const user = livingUser(db, userId);
  refuseLastSuperAdmin(db, user);
  refuseOtherCoachesPlayer(call, userId);
  const gameIds = gamesKnowing(db, userId);
  stopCoaching(call, userId);
  for (const table of personalTables) db.run(query.deleteFrom(table).where('userId', '=', userId));
  for (const gameId of gameIds) {
    replaceMentions(db, gameId, user, anonymous);
    leaveUnplayedSeat(call, gameId, userId);
    announceMentions(call, gameId, userId);
    live.changed(gameId, 'game');
    live.changed(gameId, 'results');
  }

  // The row stays, empty, because attendance, decisions and logs refer to it.
  const username = userBySignInName(db, `anonymous-${userId}`) ? randomUUID() : `anonymous-${userId}`;
  db.run(
    query
      .updateTable('users')
      .set({ username, usernameKey: username, displayName: anonymous, ...noPrivateDetails })
      .set({ image: null, role: 'ROLE_USER', enabled: 0, erased: 1, createdBy: null })
      .where('id', '=', userId),
  );
  signOutEverywhere(call, userId);
  forgetOldPages(db);
}

export async function eraseUser(call: Eraser, commit: Commit, userId: number): Promise<void> {
  const [gameId] = gameIdsOf(call.db, userId);
  const t = await translatorFor(gameId ? gameRow(call.db, gameId).language : defaultLanguage, ['users']);
  await commit(() => erase(call, userId, t('anonymous', { number: userId })));
}
