import type { Criterion, gameManagementEndpoints } from '@shared/api/endpoints/game-management';
import { ApiError } from '@shared/api/errors';
import { lastClosedQuarter } from '@shared/domain/rounds';
import { criterionNames, defaultCriteria, type Criteria } from '@shared/domain/settings';
import { fromJson, toJson } from '../../db/columns';
import { found } from '../../db/found';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { ok, type Handlers } from '../../http/handler';
import { addAdmins } from '../../records/game-admins';
import { logGameAction } from '../../records/game-log';
import { changeGame, gameRow, ownsGame } from '../../records/games';
import { currentRound } from '../../records/rounds';
import { gameSummaryView } from '../games/game-views';
import { deleteGame, setArchived } from './archive';

const archivedGames = query.selectFrom('games').selectAll().where('archived', '=', 1);

const listOf = (criteria: Criteria): Criterion[] =>
  criterionNames.map((name, index) => ({ id: index + 1, name, coefficient: criteria[name] }));

const criteriaOf = (db: Store, game: number): (Criterion & { game: number })[] =>
  listOf(fromJson(gameRow(db, game).criteria)).map((criterion) => ({ ...criterion, game }));

export const gameManagementHandlers: Handlers<typeof gameManagementEndpoints> = {
  'POST /game/assignAdmin': ({ db, live, caller, query: { gameId, adminId } }) => {
    addAdmins(db, gameId, [adminId]);
    live.changed(gameId, 'games');
    return gameSummaryView(db, gameRow(db, gameId), caller);
  },

  'DELETE /v1/games/:gameId': (call) => {
    const { gameId } = call.params;
    const archived = gameRow(call.db, gameId).archived === 1 || lastClosedQuarter(currentRound(call.db, gameId)) > 0;
    if (archived) setArchived(call, gameId, true);
    else deleteGame(call, gameId);
    return { ...ok, archived };
  },

  'POST /v1/games/:gameId/archive': (call) => {
    setArchived(call, call.params.gameId, true);
    return ok;
  },

  'GET /v1/archived_games': ({ db, caller }) =>
    db
      .all(archivedGames.orderBy('id', 'desc'))
      .filter(({ id }) => ownsGame(db, caller, id))
      .map((game) => gameSummaryView(db, game, caller)),

  'POST /v1/archived_games/:gameId/restore': (call) => {
    const { db, params, caller } = call;
    setArchived(call, params.gameId, false);
    return gameSummaryView(db, gameRow(db, params.gameId), caller);
  },

  'DELETE /v1/archived_games/:gameId': (call) => {
    deleteGame(call, found(call.db.get(archivedGames.where('id', '=', call.params.gameId))).id);
    return ok;
  },

  'GET /gameCriteria/all': () => listOf(defaultCriteria),

  'GET /v1/criterias': (call) => criteriaOf(call.db, call.query.game),

  'PUT /v1/criteria/game/:gameId': (call) => {
    const { db, live, body } = call;
    const { gameId } = call.params;
    if ((body.gameId ?? gameId) !== gameId)
      throw new ApiError('invalid-input', { field: 'gameId', problem: 'invalid' });
    const criteria = toJson({ ...fromJson(gameRow(db, gameId).criteria), ...body.fields });
    changeGame(db, gameId, { criteria });
    logGameAction(call, gameId, 'office.criteria');
    live.changed(gameId, 'game');
    return criteriaOf(db, gameId);
  },
};
