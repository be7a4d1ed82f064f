import { clamp } from '@shared/domain/clamp';
import type { CompanyState, Offer, PublicContext } from '@shared/domain/company-state';
import type { Competition, DemandModel } from '@shared/domain/estimate';
import { openMarkets } from '@shared/domain/market-fields';
import { withKey } from '@shared/domain/markets';
import { meanOf, sumOf } from '@shared/domain/mean';
import type { Tastes } from '@shared/domain/scenario/market';
import type { Segment } from '@shared/domain/settings';
import { conditionsUnder, ownDemandIn } from '../conditions';
import { demandAmong, demandByMarket, totalDemand } from '../estimate';
import type { PlayedCompany, QuarterInput } from '../play';
import { roundFraction } from '../rounding';
import { appealIn, appealOf, attraction, type Appeal } from './attraction';
import { tastesIn } from './further-tastes';
import { marketScale } from './market-path';
import { bySegment, knownTastes, preferencesOf, type BySegment, type Game } from './segments';
import { homeSlice } from '../company/slices';
import { starterOffer } from './starter-offer';

/** How much of last quarter's surprise is expected again: part of it was this game's customers, and part was luck. */
const trust = 0.6;
const largestSurprise = 2;
/** Rivals build their brand and their name fastest at first: by this much in the second quarter, then less and less. */
const rivalsProgress = 0.08;
/** In a market where nobody has sold yet, this part of the rivals is expected. */
const firstComers = 0.5;

export function competitionIn(input: QuarterInput, companies: readonly PlayedCompany[]): Competition {
  const tastes = knownTastes(input);
  const markets = input.scenario.furtherMarkets.flatMap(({ key }) => {
    const appeals = companies
      .map((company) => withKey(company.markets, key)?.appeal)
      .filter((one) => one !== undefined);
    const mean = (segment: Segment) =>
      sumOf(appeals, (appeal) => attraction(tastes[segment], appeal)) / companies.length;
    return appeals.length > 0 ? { key, meanAttraction: bySegment((segment) => roundFraction(mean(segment))) } : [];
  });
  return {
    companies: companies.length,
    meanAttraction: bySegment((segment) =>
      roundFraction(meanOf(companies, ({ appeal }) => attraction(tastes[segment], appeal))),
    ),
    ...(markets.length > 0 && { markets }),
    demandFactor: conditionsUnder([...input.announcedEvents, ...input.hiddenEvents]).demand,
  };
}

/** The mean attraction of the others last quarter. Undefined when there were none. */
function rivalsOf(
  own: Appeal | null,
  tastes: BySegment<Tastes>,
  competition?: Pick<Competition, 'companies' | 'meanAttraction'>,
): BySegment | undefined {
  const rivals = (competition?.companies ?? 0) - (own ? 1 : 0);
  if (!competition || rivals < 1) return undefined;
  return bySegment((segment) => {
    const all = competition.companies * competition.meanAttraction[segment];
    return Math.max(0, all - (own ? attraction(tastes[segment], own) : 0)) / rivals;
  });
}

type Known = Omit<Game, 'seed'> & Pick<PublicContext, 'level' | 'events' | 'meanResearchLevel'>;

/**
 * Each company's model of its customers, in a class of `companies`: the usual tastes, the announced events and last
 * quarter's rivals, corrected by the company's own last demand. Rivals that it has not met play the starter plan.
 * Once its offer is `settled`, only the markets of that offer are modelled, and no range is anchored.
 */
export function demandModeller(
  known: Known,
  companies: number,
  competition?: Competition,
): (state: CompanyState, settled?: Offer) => DemandModel {
  const { scenario, quarter, product, meanResearchLevel } = known;
  const tastes = knownTastes(known);
  const preferences = bySegment((segment) => preferencesOf(tastes[segment]));
  const usualOffer = starterOffer(scenario, product);
  const usualRival = bySegment((segment) => attraction(tastes[segment], appealOf(usualOffer, 0, scenario)));
  const demandFactor = conditionsUnder(known.events).demand;
  const lastFactor =
    ((competition?.demandFactor ?? 1) * marketScale(scenario, product, quarter - 1)) /
    marketScale(scenario, product, quarter);
  const progress = competition ? 1 + rivalsProgress / (quarter - 1) : 1;

  const further = openMarkets({ rules: scenario, level: known.level, quarter }).flatMap((market) => {
    const terms = withKey(scenario.furtherMarkets, market.key);
    const met = withKey(competition?.markets, market.key);
    const lastQuarter = competition && met && { companies: competition.companies, meanAttraction: met.meanAttraction };
    return terms ? { market, tastes: tastesIn(terms, tastes), lastQuarter } : [];
  });

  const crowdOf = (sizes: BySegment<Tastes>, rival: BySegment, marketFactor: number, rivalsFactor: number) =>
    bySegment((segment) => ({
      preferences: preferences[segment],
      customers: companies * sizes[segment].size * marketFactor,
      alternatives: companies * sizes[segment].abstention + (companies - 1) * rival[segment] * rivalsFactor,
    }));

  return ({ last, research, story }, settled) => {
    const rivalsResearch = Math.max(0, companies * meanResearchLevel - research.level) / Math.max(1, companies - 1);
    const lastScale = lastFactor * ownDemandIn(story, quarter - 1, scenario);

    /** One market, given the company's last offer there and the demand that it met. */
    function fitted(sizes: BySegment<Tastes>, rival: BySegment, own: Appeal | null, demand = 0) {
      const segments = own && crowdOf(sizes, rival, lastScale, 1);
      const surprise = own && segments ? (demand + 1) / (demandAmong({ segments }, segments, own) + 1) : 1;
      return crowdOf(
        sizes,
        rival,
        demandFactor * clamp(surprise, 1 / largestSurprise, largestSurprise) ** trust,
        progress,
      );
    }

    const appeal = last && appealOf(last.offer, rivalsResearch, scenario);
    const rival = rivalsOf(appeal, tastes, competition) ?? usualRival;
    const segments = fitted(tastes, rival, appeal, last ? homeSlice(last).demand : 0);
    const model: DemandModel = { rivalsResearch, segments, anchor: 0 };
    const wanted = settled ? further.filter(({ market }) => withKey(settled.markets, market.key)) : further;
    if (wanted.length > 0) {
      model.markets = wanted.map(({ market, tastes: sizes, lastQuarter }) => {
        const { key } = market;
        const offer = withKey(last?.offer.markets, key);
        const own = appeal && offer ? appealIn(market, offer, appeal, scenario) : null;
        const rivals = rivalsOf(own, tastes, lastQuarter) ?? bySegment((segment) => firstComers * rival[segment]);
        return { key, segments: fitted(sizes, rivals, own, withKey(last?.markets, key)?.demand) };
      });
    }
    if (!settled) model.anchor = totalDemand(demandByMarket(model, last?.offer ?? usualOffer, scenario));
    return model;
  };
}
