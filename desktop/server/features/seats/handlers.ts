import type { seatEndpoints } from '@shared/api/endpoints/seats';
import { ApiError } from '@shared/api/errors';
import { isStaff } from '@shared/domain/roles';
import { found } from '../../db/found';
import { query } from '../../db/query';
import type { Handlers } from '../../http/handler';
import { companyView } from '../../records/company-views';
import { coachTies, managedIds, managedUsers } from '../../records/managed-users';
import { companyIdOf } from '../../records/seats';
import { noPrivateDetails, userView } from '../../records/users';
import { invitePlayers } from './invitations';

const seatsIn = (gameId: number) => query.selectFrom('seats').where('gameId', '=', gameId);

export const seatHandlers: Handlers<typeof seatEndpoints> = {
  'POST /v1/invit/game/:gameId': (call) =>
    invitePlayers(call, call.params.gameId, call.body).map((companyId) => companyView(call.db, companyId)),

  'GET /v1/users_assigned/game/:gameId'({ db, caller, params }) {
    const own = managedIds(db, caller);
    return db
      .all(seatsIn(params.gameId).innerJoin('users', 'users.id', 'seats.userId').selectAll('users').select('companyId'))
      .map((row) => {
        const managed = own.has(row.id);
        return { ...userView(managed ? row : { ...row, ...noPrivateDetails }), companyId: row.companyId, managed };
      });
  },

  'GET /v1/users_not_assigned/game/:gameId': ({ db, caller, params }) =>
    db.all(
      query
        .selectFrom('users')
        .select(['id', 'username', 'displayName', 'image'])
        .where('role', '=', 'ROLE_USER')
        .where('enabled', '=', 1)
        .where('id', 'not in', seatsIn(params.gameId).select('userId'))
        .where((user) =>
          user.or([
            user('id', 'in', managedUsers(caller).clearSelect().select('users.id')),
            user('id', 'not in', coachTies.select('userId')),
          ]),
        ),
    ),

  'GET /v1/companies/:companyId': ({ db, params }) => companyView(db, params.companyId),

  'GET /v1/companies/user/:userId/game/:gameId': ({ db, caller, params }) => {
    if (!isStaff(caller.role) && params.userId !== caller.id) throw new ApiError('forbidden');
    return companyView(db, found(companyIdOf(db, params.gameId, params.userId)));
  },
};
