import { certain } from '@shared/domain/certain';
import { furtherMarketsOf } from '@shared/domain/market-fields';
import type { MarketAccount, MarketResult, MarketStudy, MarketTotal } from '@shared/domain/market-results';
import { homeMarket, marketKeys, withKey } from '@shared/domain/markets';
import { sumOf } from '@shared/domain/mean';
import { toAmount } from '@shared/domain/money';
import { demandReasons, occasionalReasons, type Change, type DemandReason } from '@shared/domain/changes';
import type { Tastes } from '@shared/domain/scenario/market';
import type { Closing } from '../company/closing';
import { marketAccounts } from '../company/split-accounts';
import { ratio } from '../curves';
import type { PlayedCompany } from '../play';
import { roundAmount, roundToStep, toPercent } from '../rounding';
import { volumeAndPrice } from '../scoring/profit-change';
import { zip } from '../zip';
import { appealIn } from './attraction';
import { explainDemand, noCauses, surveyField, type Comparison, type Field } from './demand-change';
import { furtherTastes } from './further-clearing';
import { bySegment, type BySegment, type Game } from './segments';
import { homeSlice, sliceOf } from '../company/slices';

type DemandChange = Change<DemandReason>;

/** One company's part in one market, whether or not it has accounts by market. */
interface Seller {
  demand: number;
  unitsSold: number;
  sales: number;
  advertising: number;
  soldToCustomers: number;
  mix: BySegment;
}

function sellerIn(
  key: string,
  { closing, mix, markets }: PlayedCompany,
  accounts?: MarketAccount[],
): Seller | undefined {
  const { trade, state, operations } = closing;
  const account = withKey(accounts, key);
  const further = withKey(markets, key);
  if (further && account) {
    const { demand, unitsSold, sales, advertising } = account;
    return { demand, unitsSold, sales, advertising, soldToCustomers: unitsSold, mix: further.mix };
  }
  if (key !== homeMarket) return undefined;
  const { demand, unitsSold, sales, advertising } = account ?? {
    demand: state.last.demand + operations.orders.ordered,
    unitsSold: trade.unitsSold,
    sales: toAmount(trade.sales),
    advertising: operations.funded.decisions.advertising,
  };
  return { demand, unitsSold, sales, advertising, soldToCustomers: homeSlice(state.last).unitsSold, mix };
}

function summarise(key: string, sellers: Seller[]): { key: string; total: MarketTotal; study: MarketStudy } {
  const sum = (figure: (seller: Seller) => number): number => sumOf(sellers, figure);
  const unitsSold = sum((each) => each.unitsSold);
  const bought = sum((each) => each.soldToCustomers);
  const [sales, advertising] = [sum((each) => each.sales), sum((each) => each.advertising)];
  const boughtBy = bySegment((segment) => sum((each) => each.soldToCustomers * each.mix[segment]));
  return {
    key,
    total: { key, sellers: sellers.length, unitsSold, meanPrice: roundAmount(ratio(sales, unitsSold)) },
    study: {
      key,
      unserved: sum((each) => each.demand) - unitsSold,
      meanAdvertising: roundAmount(ratio(advertising, sellers.length)),
      segments: bySegment((segment) => toPercent(ratio(boughtBy[segment], bought))),
    },
  };
}

/** Where a company has just come or gone, no lever explains the change. */
function comingOrGoing(from: number, to: number): DemandChange {
  const parts: DemandChange['parts'] = noCauses();
  if (from !== to) parts.newMarkets = to - from;
  return { from, to, parts };
}

export function sumOfChanges(changes: readonly DemandChange[]): DemandChange {
  const sum: DemandChange = { from: 0, to: 0, parts: noCauses() };
  for (const { from, to, parts } of changes) {
    sum.from += from;
    sum.to += to;
    for (const reason of demandReasons) sum.parts[reason] += parts[reason];
    for (const reason of occasionalReasons) {
      const part = parts[reason];
      if (part !== undefined) sum.parts[reason] = (sum.parts[reason] ?? 0) + part;
    }
  }
  return sum;
}

/** For each further market, why each company's demand moved there. `atHome` compares their offers at home. */
function furtherChanges(
  game: Game,
  home: BySegment<Tastes>,
  companies: readonly PlayedCompany[],
  atHome: readonly Comparison[],
): { key: string; changeOf: (index: number, closing: Closing) => DemandChange }[] {
  const { scenario } = game;
  return zip(furtherMarketsOf(scenario), furtherTastes(game, home), (market, tastes) => {
    const { key } = market;
    const offers = zip(companies, atHome, ({ closing, markets }, { then }) => {
      const last = withKey(closing.operations.before.last?.offer.markets, key);
      return { then: last && appealIn(market, last, then, scenario), now: withKey(markets, key)?.appeal };
    });
    const field: Field = surveyField(tastes, offers);
    function changeOf(index: number, closing: Closing): DemandChange {
      const { then, now } = certain(offers[index]);
      const [previous, current] = [sliceOf(closing.operations.before.last, key), sliceOf(closing.state.last, key)];
      return then && now && previous && current
        ? explainDemand(field, { then, now }, previous, current)
        : comingOrGoing(previous?.demand ?? 0, current?.demand ?? 0);
    }
    return { key, changeOf };
  });
}

export interface SplitQuarter {
  totals: MarketTotal[];
  studies: MarketStudy[];
  /** Undefined for a company that has entered no market. `estimates` follow the markets in which it sells. */
  resultsOf: (index: number, atHome: DemandChange, estimates: () => number[]) => MarketResult[] | undefined;
}

/** The quarter market by market. Undefined until a company has entered one. */
export function splitByMarket(
  game: Game,
  home: BySegment<Tastes>,
  companies: readonly PlayedCompany[],
  comparisons: readonly Comparison[],
): SplitQuarter | undefined {
  if (!companies.some(({ closing }) => closing.operations.ventures.length > 0)) return undefined;
  const accounts = companies.map(({ closing }) => marketAccounts(closing));
  const summaries = marketKeys(game.scenario).map((key) =>
    summarise(
      key,
      companies.map((company, index) => sellerIn(key, company, accounts[index])).filter((one) => one !== undefined),
    ),
  );
  const further = furtherChanges(game, home, companies, comparisons);
  return {
    totals: summaries.map(({ total }) => total),
    studies: summaries.map(({ study }) => study),
    resultsOf(index, atHome, estimates) {
      const [own, closing] = [accounts[index], companies[index]?.closing];
      if (!own || !closing) return undefined;
      const expected = estimates();
      return own.map((account) => {
        const { key, price, unitsSold } = account;
        const moved = volumeAndPrice(sliceOf(closing.operations.before.last, key), sliceOf(closing.state.last, key));
        // In place, since a spread is slow and this runs for each company in each market.
        return Object.assign(account, {
          share: roundToStep(100 * ratio(unitsSold, withKey(summaries, key)?.total.unitsSold ?? 0), 10_000),
          estimatedDemand: price === null ? 0 : (expected.shift() ?? 0),
          demandChange: withKey(further, key)?.changeOf(index, closing) ?? atHome,
          profitChange: { volume: toAmount(moved.volume), price: toAmount(moved.price) },
        });
      });
    },
  };
}
