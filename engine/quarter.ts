import type { CompanyState, LastQuarter } from '@shared/domain/company-state';
import { openFields, type Decisions } from '@shared/domain/decision-fields';
import { openMarketFields, ruleOf } from '@shared/domain/market-fields';
import { sumOf } from '@shared/domain/mean';
import type { Metrics } from '@shared/domain/metrics';
import { toAmount } from '@shared/domain/money';
import type { MarketSummary, QuarterReport } from '@shared/domain/quarter-report';
import type { Criteria } from '@shared/domain/settings';
import { rankedMetrics } from '@shared/domain/workshops';
import { drawUpStatements } from './accounting/statements';
import type { Closing } from './company/closing';
import { measureCompany } from './company/company-metrics';
import { warningsFor } from './company/warnings';
import { ratio } from './curves';
import { InvariantError } from './invariant';
import { refuseIllegal, refuseIllegalInMarkets } from './legal-decisions';
import { demandByMarket, totalDemand } from './estimate';
import { competitionIn, demandModeller } from './market/demand-model';
import { appealsOf } from './market/attraction';
import { explainDemand, surveyField, type Comparison, type Field } from './market/demand-change';
import { splitByMarket, sumOfChanges } from './market/market-results';
import { bySegment } from './market/segments';
import { homeSlice } from './company/slices';
import { starterOffer } from './market/starter-offer';
import { summariseMarket } from './market/summary';
import { playQuarter, type PlayedCompany, type QuarterInput } from './play';
import { apportion, roundToStep, toPercent } from './rounding';
import { explainProfit } from './scoring/profit-change';
import { ranksOf } from './scoring/ranking';
import { explainChoices } from './story/explain-choices';
import { zip } from './zip';

export type { QuarterInput };

/** Stored with every closed quarter. Raise it whenever the same input would give another result. */
export const engineVersion = 1;

interface Figures {
  key: number;
  state: CompanyState;
  /** After the neutral rule and before any cut: what the next quarter repeats. */
  played: Decisions;
  metrics: Metrics;
}

export type SettledCompany = Figures & { explain: () => QuarterReport };
export type CompanyResult = Figures & { report: QuarterReport };

export interface QuarterResult<Company = CompanyResult> {
  companies: Company[];
  market: MarketSummary;
}

function measure(closing: Closing, criteria: Criteria, classSales: number, expected: number[]): Metrics {
  const { demand } = closing.state.last;
  const { unitsSold } = closing.trade;
  const { before, played, orders, foreseenDemand } = closing.operations;
  const miss = ratio(Math.abs(played.salesForecast - demand), Math.max(played.salesForecast, demand));
  return Object.assign(measureCompany(closing, criteria), {
    // Known once every company is measured.
    rank: 0,
    demand: demand + orders.ordered,
    estimatedDemand: Math.round(totalDemand(expected, foreseenDemand)) + orders.ordered,
    marketShare: roundToStep(100 * ratio(unitsSold, classSales), 10_000),
    demandChange: demand + orders.ordered - (before.last?.demand ?? 0) - (before.last?.orders?.ordered ?? 0),
    unmetDemand: demand + orders.ordered - unitsSold,
    forecastAccuracy: toPercent(1 - miss),
  });
}

/** Orders count at home. */
function atHome(last: LastQuarter): Pick<LastQuarter, 'demand' | 'redirected' | 'orders'> {
  const { demand, redirected } = last.markets ? homeSlice(last) : last;
  return { demand, redirected, orders: last.orders };
}

function report(
  { closing, mix, markets = [] }: PlayedCompany,
  metrics: Metrics,
  field: Field,
  offers: Comparison,
): QuarterReport {
  const { rules, before, funded, played, orders, strikes } = closing.operations;
  const { last } = closing.state;
  const result: QuarterReport = {
    statements: drawUpStatements(closing),
    demandChange: explainDemand(field, offers, before.last && atHome(before.last), atHome(last)),
    profitChange: explainProfit(before.last, last),
    cuts: funded.cuts,
    warnings: warningsFor(closing, metrics, last.demand),
    inTrouble:
      funded.share < 0.9 ||
      metrics.overdraft > rules.country.bank.overdraftFacility ||
      metrics.equity < rules.opening.capital / 2,
  };
  if (played.marketStudy > 0) {
    const everywhere = [{ demand: atHome(last).demand, mix }, ...markets];
    result.segmentDemand = bySegment((segment) =>
      Math.round(sumOf(everywhere, (one) => one.demand * one.mix[segment])),
    );
  }
  if (orders.ordered > 0) result.deliveries = orders.each;
  if (strikes?.length) result.strikes = strikes;
  return result;
}

/**
 * Closes a quarter for a whole class. Throws `IllegalDecisionError` or `InvariantError`, and changes no input.
 * A report is written when it is asked for, so that nobody has to hold a whole class's at once.
 */
export function settleQuarter(input: QuarterInput): QuarterResult<SettledCompany> {
  const { scenario: rules, level, quarter } = input;
  const fields = openFields({ rules, level, quarter });
  const marketFields = openMarketFields({ rules, level, quarter }).map((field) => ({
    field,
    limits: ruleOf(rules, field),
  }));
  for (const { decisions } of input.companies) {
    refuseIllegal(decisions, fields, rules);
    refuseIllegalInMarkets(decisions, marketFields);
  }
  // Sums of fractions depend on their order, and the order of companies must change nothing.
  const inKeyOrder = [...input.companies].sort((first, second) => first.key - second.key);
  const { market, companies, tenders } = playQuarter({ ...input, companies: inKeyOrder });

  const yardstick = starterOffer(rules, input.product);
  const lastAppeals = appealsOf(
    inKeyOrder.map(({ state }) => state.last?.offer ?? yardstick),
    rules,
  );
  const comparisons = zip(companies, lastAppeals, ({ appeal }, then) => ({ then, now: appeal }));
  const field = surveyField(market, comparisons);
  const classSales = sumOf(companies, ({ closing }) => closing.trade.unitsSold);
  const modelFor = demandModeller({ ...input, events: input.announcedEvents }, companies.length, input.competition);
  const split = splitByMarket(input, market, companies, comparisons);
  const results = zip(companies, comparisons, (company, offers, index) => {
    const { key, closing } = company;
    const { state, operations } = closing;
    const expected = demandByMarket(modelFor(operations.before, operations.offer), operations.offer, rules);
    const metrics = measure(closing, input.criteria, classSales, expected);
    function explain(): QuarterReport {
      const told = report(company, metrics, field, offers);
      const markets = split?.resultsOf(index, told.demandChange, () =>
        apportion((metrics.estimatedDemand ?? 0) - operations.orders.ordered, expected),
      );
      if (markets) told.markets = markets;
      if (state.story) explainChoices(told, closing, quarter);
      if (markets) told.demandChange = sumOfChanges(markets.map((one) => one.demandChange));
      return told;
    }
    return { key, state, played: operations.played, metrics, explain };
  });
  const ranked = rankedMetrics[rules.workshop.winner];
  const ranks = ranksOf(results.map(({ metrics }) => metrics[ranked]));
  for (const { metrics } of results) metrics.rank = ranks.get(metrics[ranked]) ?? 0;

  const byKey = new Map(results.map((result) => [result.key, result]));
  if (byKey.size < results.length) throw new InvariantError('Two companies share a key');
  const summary = summariseMarket(
    input,
    zip(results, companies, ({ key, metrics }, { mix, closing, markets }) => ({
      key,
      metrics,
      mix,
      soldToCustomers: closing.state.last.unitsSold,
      salesToBuyers: toAmount(closing.operations.orders.sales),
      further:
        markets &&
        zip(markets, closing.operations.offer.markets ?? [], ({ unitsSold, mix }, { price }) => ({
          price,
          unitsSold,
          mix,
        })),
    })),
  );
  if (split) [summary.markets, summary.study1.markets] = [split.totals, split.studies];
  return {
    companies: input.companies.flatMap(({ key }) => byKey.get(key) ?? []),
    market: {
      ...summary,
      competition: competitionIn(input, companies),
      ...(tenders.length > 0 && { tenders }),
    },
  };
}

/** The same, with every report. */
export function resolveQuarter(input: QuarterInput): QuarterResult {
  const { companies, market } = settleQuarter(input);
  return {
    companies: companies.map(({ key, state, played, metrics, explain }) => ({
      key,
      state,
      played,
      metrics,
      report: explain(),
    })),
    market,
  };
}
