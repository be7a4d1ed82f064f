import type { AccessRule } from '@shared/api/access';
import { ApiError } from '@shared/api/errors';
import { isStaff } from '@shared/domain/roles';
import type { Caller } from '../auth/tokens';
import { named, query } from '../db/query';
import type { Store } from '../db/store';
import { gameRow, ownsGame } from '../records/games';
import { managesUser } from '../records/managed-users';
import { locateGame } from '../records/ownership';
import { companyIdOf } from '../records/seats';

type Ids = Record<string, unknown>;
type Check = (db: Store, caller: Caller, ids: Ids, changesGame: boolean) => boolean;

const archivedQuery = query.selectFrom('games').select('archived').where('id', '=', named('gameId')).compile();

/** Staff must own the game; what a player needs depends on the rule. */
const inGame =
  (allowsPlayer: (db: Store, gameId: number, companyId: number, ids: Ids) => boolean): Check =>
  (db, caller, ids, changesGame) => {
    const gameId = locateGame(db, ids);
    const companyId = isStaff(caller.role) ? undefined : companyIdOf(db, gameId, caller.id);
    const allowed = companyId === undefined ? ownsGame(db, caller, gameId) : allowsPlayer(db, gameId, companyId, ids);
    if (allowed && changesGame && db.get(archivedQuery, { gameId })?.archived) throw new ApiError('game-archived');
    return allowed;
  };

const checks: Record<AccessRule, Check> = {
  anyone: () => true,
  consoleVisitor: () => true,
  signedIn: () => true,
  player: (_, { role }) => !isStaff(role),
  staff: (_, { role }) => isStaff(role),
  superAdmin: (_, { role }) => role === 'ROLE_SUPER_ADMIN',
  gameOwner: inGame(() => false),
  gameRunner: inGame((db, gameId) => gameRow(db, gameId).gameType === 'individual'),
  gameMember: inGame(() => true),
  companyMember: inGame((_db, _gameId, companyId, ids) => companyId === ids.companyId),
  userManager: (db, caller, { userId }) => managesUser(db, caller, Number(userId)),
  selfOrManager: (db, caller, { userId }) => caller.id === userId || managesUser(db, caller, Number(userId)),
};

export function authorise(db: Store, rule: AccessRule, caller: Caller, ids: Ids, changesGame = false): void {
  if (!checks[rule](db, caller, ids, changesGame)) throw new ApiError('forbidden');
}

/** The refusals that a role alone settles, made before any body is read. */
export function authoriseRole(db: Store, rule: AccessRule, caller: Caller): void {
  if (rule === 'player' || rule === 'staff' || rule === 'superAdmin') authorise(db, rule, caller, {});
  if (rule === 'gameOwner' || rule === 'userManager') authorise(db, 'staff', caller, {});
}
