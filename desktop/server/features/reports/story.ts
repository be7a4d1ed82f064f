import type { Company } from '@shared/api/schemas/game';
import type { QuarterStory } from '@shared/api/schemas/quarter-story';
import { certain } from '@shared/domain/certain';
import { sumOf } from '@shared/domain/mean';
import { homeMarket, withKey } from '@shared/domain/markets';
import { forecastQuarter } from '@engine/forecast';
import { openingState } from '@engine/opening';
import { engineVersion } from '@engine/quarter';
import { choiceNewsIn } from '@engine/story/choice-news';
import { continueStory } from '@engine/story/company-story';
import { fromJson } from '../../db/columns';
import { found } from '../../db/found';
import type { Store } from '../../db/store';
import { gameRow } from '../../records/games';
import { adjustmentNewsOf } from '../../records/adjustments';
import { closedQuarter, publicContext } from '../../records/quarter-inputs';
import { storedMetric } from '../../records/result-json';
import { resultAndPrevious } from '../../records/result-views';
import { resultIn, resultsOfQuarter } from '../../records/results';
import { readSheet } from '../../records/sheets';
import { classRatios } from './class-ratios';
import { slumpOf } from './slump';
import { newsFor } from '../../records/tender-views';

export function quarterStoryOf(db: Store, company: Company, quarter: number): QuarterStory {
  const { result, previous } = found(resultAndPrevious(db, company, quarter));
  const { inputs, market } = certain(closedQuarter(db, company.gameId, quarter));
  const row = certain(
    db.get(resultIn(company, quarter).select(['played', 'report', 'adjustment', 'engineVersion', 'roundId'])),
  );
  const played = fromJson(row.played);
  // The result's demand and its estimate count the orders, of which a sales forecast says nothing.
  const report = fromJson(row.report);
  const ordered = sumOf(report.deliveries ?? [], ({ units }) => units);
  const estimate = inputs.hidesEstimate ? null : result.estimatedDemand;
  const sheet = readSheet(db, row.roundId, company.id);
  const wentByEstimate = estimate !== null && !('salesForecast' in sheet.authors);
  const expected = wentByEstimate ? estimate : played.salesForecast + ordered;

  const leaders = resultsOfQuarter(company.gameId, quarter).select('companyId').where(storedMetric('rank'), '=', 1);

  const before = previous && db.get(resultIn(company, quarter - 1).select('state'));
  const { rules } = sheet;
  const state = before ? fromJson(before.state) : openingState(rules);
  const context = { rules, ...publicContext(rules, inputs, quarter, row.adjustment) };

  function forecastShown(): QuarterStory['forecast'] {
    if (row.engineVersion !== engineVersion) return null;
    const spread = inputs.hidesEstimate ? undefined : report.markets?.filter(({ price }) => price !== null);
    const weights = spread && (() => spread.map(({ estimatedDemand }) => estimatedDemand));
    const { metrics } = forecastQuarter(state, played, context, () => expected - ordered, weights);
    const { unitsSold, turnover, netProfit, cash } = metrics;
    return { unitsSold, turnover, netProfit, cash };
  }

  return {
    result,
    previous,
    played,
    report,
    level: inputs.level,
    companies: market.companies,
    sharesLead: result.rank === 1 && db.all(leaders.limit(2)).length > 1,
    // It is set beside the company's price, which is the one at home.
    meanPrice: (withKey(market.markets, homeMarket) ?? market).meanPrice,
    events: inputs.events,
    adjustments: adjustmentNewsOf(db, company, quarter),
    tenders: market.tenders?.map((outcome) => newsFor(company.number, outcome)),
    choices: choiceNewsIn(rules, continueStory(state.story, played, context), quarter),
    quarterCount: gameRow(db, company.gameId).quarterCount,
    estimate,
    ownForecast: wentByEstimate ? null : expected,
    forecast: forecastShown(),
    classRatios: inputs.level > 1 ? classRatios(db, company.gameId, quarter) : [],
    slump: slumpOf(db, company, quarter),
  };
}
