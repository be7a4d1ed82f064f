import { clamp } from '@shared/domain/clamp';
import type { CompanyState, Offer, PublicContext } from '@shared/domain/company-state';
import type { Competition, DemandModel } from '@shared/domain/estimate';
import { openMarkets, type PricedMarket } from '@shared/domain/market-fields';
import { withKey } from '@shared/domain/markets';
import { meanOf, sumOf } from '@shared/domain/mean';
import type { Tastes } from '@shared/domain/scenario/market';
import type { Preferences } from '@shared/domain/scenario/preferences';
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

type Rivalry = Pick<Competition, 'companies' | 'meanAttraction'>;

/** The mean attraction of the others last quarter. Undefined when there were none. */
function rivalsOf(own: Appeal | null, tastes: BySegment<Tastes>, competition?: Rivalry): BySegment | undefined {
  const rivals = (competition?.companies ?? 0) - (own ? 1 : 0);
  if (!competition || rivals < 1) return undefined;
  return bySegment((segment) => {
    const all = competition.companies * competition.meanAttraction[segment];
    return Math.max(0, all - (own ? attraction(tastes[segment], own) : 0)) / rivals;
  });
}

type Known = Omit<Game, 'seed'> & Pick<PublicContext, 'level' | 'events' | 'meanResearchLevel'>;

type Crowd = DemandModel['segments'];

/** What all the companies' models of a quarter rest on. */
interface Common {
  known: Known;
  companies: number;
  tastes: BySegment<Tastes>;
  preferences: BySegment<Preferences>;
  usualOffer: Offer;
  usualRival: BySegment;
  demandFactor: number;
  lastFactor: number;
  progress: number;
  competition: Competition | undefined;
  further: { market: PricedMarket; sizes: BySegment<Tastes>; lastQuarter: Rivalry | undefined }[];
}

const crowdOf = (
  { companies, preferences }: Common,
  sizes: BySegment<Tastes>,
  rival: BySegment,
  marketFactor: number,
  rivalsFactor: number,
): Crowd =>
  bySegment((segment) => ({
    preferences: preferences[segment],
    customers: companies * sizes[segment].size * marketFactor,
    alternatives: companies * sizes[segment].abstention + (companies - 1) * rival[segment] * rivalsFactor,
  }));

/** One market, given the company's last offer there and the demand that it met. */
function fitted(
  common: Common,
  sizes: BySegment<Tastes>,
  rival: BySegment,
  lastScale: number,
  own: Appeal | null,
  demand = 0,
): Crowd {
  const segments = own && crowdOf(common, sizes, rival, lastScale, 1);
  const surprise = own && segments ? (demand + 1) / (demandAmong({ segments }, segments, own) + 1) : 1;
  const correction = clamp(surprise, 1 / largestSurprise, largestSurprise) ** trust;
  return crowdOf(common, sizes, rival, common.demandFactor * correction, common.progress);
}

function modelOf(common: Common, { last, research, story }: CompanyState, settled?: Offer): DemandModel {
  const { companies, tastes } = common;
  const { scenario, quarter, meanResearchLevel } = common.known;
  const rivalsResearch = Math.max(0, companies * meanResearchLevel - research.level) / Math.max(1, companies - 1);
  const lastScale = common.lastFactor * ownDemandIn(story, quarter - 1, scenario);
  const appeal = last && appealOf(last.offer, rivalsResearch, scenario);
  const rival = rivalsOf(appeal, tastes, common.competition) ?? common.usualRival;
  const segments = fitted(common, tastes, rival, lastScale, appeal, last ? homeSlice(last).demand : 0);
  const model: DemandModel = { rivalsResearch, segments, anchor: 0 };
  for (const { market, sizes, lastQuarter } of common.further) {
    const { key } = market;
    if (settled && !withKey(settled.markets, key)) continue;
    const offer = withKey(last?.offer.markets, key);
    const own = appeal && offer ? appealIn(market, offer, appeal, scenario) : null;
    const rivals = rivalsOf(own, tastes, lastQuarter) ?? bySegment((segment) => firstComers * rival[segment]);
    const demand = withKey(last?.markets, key)?.demand;
    (model.markets ??= []).push({ key, segments: fitted(common, sizes, rivals, lastScale, own, demand) });
  }
  if (!settled) model.anchor = totalDemand(demandByMarket(model, last?.offer ?? common.usualOffer, scenario));
  return model;
}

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
  const { scenario, quarter, product } = known;
  const tastes = knownTastes(known);
  const usualOffer = starterOffer(scenario, product);
  const common: Common = {
    known,
    companies,
    tastes,
    preferences: bySegment((segment) => preferencesOf(tastes[segment])),
    usualOffer,
    usualRival: bySegment((segment) => attraction(tastes[segment], appealOf(usualOffer, 0, scenario))),
    demandFactor: conditionsUnder(known.events).demand,
    lastFactor:
      ((competition?.demandFactor ?? 1) * marketScale(scenario, product, quarter - 1)) /
      marketScale(scenario, product, quarter),
    progress: competition ? 1 + rivalsProgress / (quarter - 1) : 1,
    competition,
    further: openMarkets({ rules: scenario, level: known.level, quarter }).flatMap((market) => {
      const terms = withKey(scenario.furtherMarkets, market.key);
      const met = withKey(competition?.markets, market.key);
      const lastQuarter = competition &&
        met && { companies: competition.companies, meanAttraction: met.meanAttraction };
      return terms ? { market, sizes: tastesIn(terms, tastes), lastQuarter } : [];
    }),
  };
  return modelOf.bind(undefined, common);
}
