import type { SelectQueryBuilder } from 'kysely';
import { ApiError } from '@shared/api/errors';
import { flag } from '../db/columns';
import { query } from '../db/query';
import type { Store } from '../db/store';
import type { Row, Tables } from '../db/tables';
import { companyIdOf } from './seats';
import type { Identity } from './users';

const taught = query.selectFrom('seats').innerJoin('gameAdmins', 'gameAdmins.gameId', 'seats.gameId');

/** A super administrator also makes accounts for the whole academy, and coaches only those in their own games. */
const created = query
  .selectFrom('users as player')
  .innerJoin('users as creator', 'creator.id', 'player.createdBy')
  .select(['creator.id as coachId', 'player.id as userId'])
  .where((row) =>
    row.or([
      row('creator.role', '=', 'ROLE_ADMIN'),
      row(
        row.refTuple('creator.id', 'player.id'),
        'in',
        taught.select(['gameAdmins.userId as coachId', 'seats.userId']).$asTuple('coachId', 'userId'),
      ),
    ]),
  );

const joined = query
  .selectFrom('codeJoins')
  .innerJoin('gameAdmins', 'gameAdmins.gameId', 'codeJoins.gameId')
  .select(['gameAdmins.userId as coachId', 'codeJoins.userId'])
  .where('admitted', '=', 1);

const given = query.selectFrom('givenPlayers').select(['coachId', 'userId']);

/** Who is whose coach by their own doing, without a super administrator's gift. */
export const earnedTies = query.selectFrom(created.unionAll(joined).as('ties'));

/** Who is whose coach. A seat alone makes no tie, since a coach can seat anybody. */
export const coachTies = query.selectFrom(created.unionAll(joined).unionAll(given).as('ties'));

/** Everyone for a super administrator, and their own players for a coach. */
export function managedUsers({ id, role }: Identity): SelectQueryBuilder<Tables, 'users', Row<'users'>> {
  const users = query.selectFrom('users').selectAll('users').where('users.erased', '=', 0);
  if (role === 'ROLE_SUPER_ADMIN') return users;
  return users
    .where('users.role', '=', 'ROLE_USER')
    .where('users.id', 'in', coachTies.select('userId').where('coachId', '=', id));
}

export const managesUser = (db: Store, caller: Identity, userId: number): boolean =>
  caller.role === 'ROLE_SUPER_ADMIN' || db.get(managedUsers(caller).where('users.id', '=', userId)) !== undefined;

export function refuseUnlessManaged(db: Store, caller: Identity, userId: number): void {
  if (!managesUser(db, caller, userId)) throw new ApiError('forbidden');
}

export const managedIds = (db: Store, caller: Identity): Set<number> =>
  new Set(db.all(managedUsers(caller).clearSelect().select('users.id')).map(({ id }) => id));

export const seatedByCoach = (db: Store, coachId: number): number[] =>
  db.all(taught.select('seats.userId').where('gameAdmins.userId', '=', coachId)).map(({ userId }) => userId);

/** Players who have a coach, but not among this game's. A super administrator is everybody's. */
export function othersPlayerIds(db: Store, gameId: number): Set<number> {
  const coaches = db.all(
    query
      .selectFrom('gameAdmins')
      .innerJoin('users', 'users.id', 'gameAdmins.userId')
      .select(['id', 'role'])
      .where('gameId', '=', gameId),
  );
  const own = coaches.map((coach) => managedIds(db, coach));
  const seated = query.selectFrom('seats').select('userId').where('gameId', '=', gameId);
  const coached = db.all(coachTies.select('userId').where('userId', 'in', seated)).map(({ userId }) => userId);
  return new Set(coached.filter((id) => !own.some((ids) => ids.has(id))));
}

/** Those who manage a player, and those in whose games the player sits. */
export const coachIdsOf = (db: Store, userId: number): number[] =>
  db
    .all(
      coachTies
        .select('coachId')
        .where('userId', '=', userId)
        .union(taught.select('gameAdmins.userId as coachId').where('seats.userId', '=', userId)),
    )
    .map(({ coachId }) => coachId);

/** The player's own word that this game's coaches are theirs. It counts from the moment that they have a seat. */
export function noteCodeJoin(db: Store, gameId: number, userId: number): void {
  const note = query.insertInto('codeJoins');
  const admitted = flag(companyIdOf(db, gameId, userId) !== undefined);
  db.run((admitted ? note.orReplace() : note.orIgnore()).values({ gameId, userId, admitted }));
}

/** For a game that is about to be deleted. Its coaches must still be able to erase these accounts, or seat them again. */
export function keepJoinedPlayers(db: Store, gameId: number): void {
  const ties = joined.where('codeJoins.gameId', '=', gameId);
  db.run(query.insertInto('givenPlayers').orIgnore().columns(['coachId', 'userId']).expression(ties));
}
