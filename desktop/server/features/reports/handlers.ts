import type { reportEndpoints } from '@shared/api/endpoints/reports';
import { lastClosedQuarter, quartersUpTo } from '@shared/domain/rounds';
import type { Handlers } from '../../http/handler';
import { companyRow } from '../../records/companies';
import { companyView } from '../../records/company-views';
import { results } from '../../records/results';
import { currentRound } from '../../records/rounds';
import { marketViewOf } from './market';
import { quarterStoryOf } from './story';

export const reportHandlers: Handlers<typeof reportEndpoints> = {
  'GET /v1/companies/:companyId/report': ({ db, params: { companyId }, query }) => {
    const played = db.all(results.select('quarter').where('companyId', '=', companyId).orderBy('quarter'));
    const quarters = played.map(({ quarter }) => quarter);
    const quarter = query.quarter ?? quarters.at(-1);
    return { quarters, story: quarter ? quarterStoryOf(db, companyView(db, companyId), quarter) : null };
  },

  'GET /v1/companies/:companyId/market': ({ db, params, query }) => {
    const company = companyRow(db, params.companyId);
    const last = lastClosedQuarter(currentRound(db, company.gameId));
    const quarter = query.quarter ?? last;
    return { quarters: quartersUpTo(last), market: quarter ? marketViewOf(db, company, quarter) : null };
  },
};
