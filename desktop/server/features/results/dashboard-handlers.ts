import type { dashboardEndpoints } from '@shared/api/endpoints/dashboard';
import { ok, type Handlers } from '../../http/handler';
import { attendanceOf, correctAttendance } from './attendance';
import { expertTableOf } from './expert-table';
import { resetCompany } from './reset-company';
import { standingsOf } from './standings';

export const dashboardHandlers: Handlers<typeof dashboardEndpoints> = {
  'GET /v1/standings/game/:gameId': ({ db, params, query }) => standingsOf(db, params.gameId, query.quarter),

  'GET /v1/gamesresults/:gameId': ({ db, params, query }) => expertTableOf(db, params.gameId, query),

  'GET /v1/gamesassiduity/:gameId': ({ db, params }) => {
    const { quarters, players } = attendanceOf(db, params.gameId);
    return [['username', ...quarters], ...players.map(({ username, present }) => [username, ...present])];
  },

  'GET /v1/attendance/game/:gameId': ({ db, params }) => attendanceOf(db, params.gameId),

  'PUT /v1/attendance/game/:gameId': (call) => {
    correctAttendance(call, call.params.gameId, call.body);
    return ok;
  },

  'PUT /v1/reset_game/company/:companyId': (call) => {
    resetCompany(call, call.params.companyId);
    return ok;
  },
};
