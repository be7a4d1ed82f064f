import { ApiError } from '@shared/api/errors';
import { defaultLanguage } from '@shared/domain/languages';
import { translatorFor } from '@shared/i18n/translator';
import { overwriteOldPages } from '../../db/overwrite';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import type { Commit } from '../../http/handler';
import type { SignedIn } from '../../http/services';
import { hasResults } from '../../records/companies';
import { forget } from '../../records/forget';
import { adminIdsOf, gameRow, ownsGame } from '../../records/games';
import { managesUser } from '../../records/managed-users';
import { companyIdOf, gameIdsOf } from '../../records/seats';
import { livingUser } from '../../records/users';
import { signOutEverywhere } from '../accounts/sessions';
import { forgetInCopies } from '../kept-copies/tidy-copies';
import { dropDeserted } from '../seats/companies';
import { unseatPlayer } from '../seats/seating';
import { stopCoaching } from './leaving-coach';
import { announceMentions } from './mentions';
import { refuseLastSuperAdmin } from './update-user';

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

function playsElsewhere({ db, caller }: SignedIn, userId: number): boolean {
  const isForeign = (gameId: number): boolean =>
    !ownsGame(db, caller, gameId) && (gameRow(db, gameId).gameType === 'coached' || adminIdsOf(db, gameId).length > 0);
  return caller.id !== userId && gameIdsOf(db, userId).some(isForeign);
}

export const mayErase = (call: SignedIn, userId: number): boolean =>
  managesUser(call.db, call.caller, userId) && !playsElsewhere(call, userId);

/** A seat with results stays, so that the record still shows a player. Any other is given up. */
function leaveUnplayedSeat(call: SignedIn, gameId: number, userId: number): void {
  const companyId = companyIdOf(call.db, gameId, userId);
  if (companyId === undefined || hasResults(call.db, companyId)) return;
  unseatPlayer(call, gameId, userId);
  dropDeserted(call, [companyId]);
}

/** `user` is how those games know the person. */
export function eraseFromGames(call: SignedIn, user: Row<'users'>, gameIds: number[], anonymous: string): void {
  const { db, live } = call;
  forget(db, user, gameIds, anonymous);
  for (const gameId of gameIds) {
    leaveUnplayedSeat(call, gameId, user.id);
    announceMentions(call, gameId, user.id);
    live.changed(gameId, 'game');
    live.changed(gameId, 'results');
  }
  overwriteOldPages(db);
}

/** Follow its commit with `forgetInCopies`. */
export function eraseAccount(call: SignedIn, userId: number, anonymous: string): void {
  const { db } = call;
  const user = livingUser(db, userId);
  refuseLastSuperAdmin(db, user);
  if (playsElsewhere(call, userId)) throw new ApiError('users.plays-elsewhere');
  const gameIds = gamesKnowing(db, userId);
  stopCoaching(call, userId);
  eraseFromGames(call, user, gameIds, anonymous);
  signOutEverywhere(call, userId);
}

export async function eraseUser(call: SignedIn, commit: Commit, userId: number): Promise<void> {
  const [gameId] = gameIdsOf(call.db, userId);
  const t = await translatorFor(gameId ? gameRow(call.db, gameId).language : defaultLanguage, ['users']);
  await commit(() => eraseAccount(call, userId, t('anonymous', { number: userId })));
  await forgetInCopies(call);
}
