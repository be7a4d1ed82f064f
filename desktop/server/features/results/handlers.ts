import type { resultEndpoints } from '@shared/api/endpoints/results';
import { lastClosedQuarter } from '@shared/domain/rounds';
import { fromJson } from '../../db/columns';
import { found } from '../../db/found';
import type { Handlers } from '../../http/handler';
import { companyView } from '../../records/company-views';
import { companyResults, gameResults, resultView } from '../../records/result-views';
import { results } from '../../records/results';
import { currentRound } from '../../records/rounds';

export const resultHandlers: Handlers<typeof resultEndpoints> = {
  'GET /v1/companies/:companyId/resultats': ({ db, params }) => {
    const records = companyResults(db, params.companyId);
    return { 'hydra:member': records, 'hydra:totalItems': records.length };
  },

  'GET /v1/companies/:companyId/quarters/:roundId': ({ db, params: { companyId, roundId } }) => {
    const wanted = results.where('roundId', '=', roundId).where('companyId', '=', companyId);
    const row = found(db.get(wanted.select(['results.id', 'quarter', 'metrics', 'played', 'report'])));
    return {
      result: resultView(row, companyView(db, companyId), fromJson(row.metrics)),
      played: fromJson(row.played),
      report: fromJson(row.report),
    };
  },

  'GET /v1/results/game/:gameId': ({ db, params: { gameId } }) =>
    gameResults(db, gameId, lastClosedQuarter(currentRound(db, gameId))),
};
