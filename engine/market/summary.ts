import { meanOf, sumOf } from '@shared/domain/mean';
import type { Metrics } from '@shared/domain/metrics';
import type { Amount } from '@shared/domain/money';
import { studiedMetricIds, type BasicStudy, type MarketSummary } from '@shared/domain/quarter-report';
import type { Segment } from '@shared/domain/settings';
import { ratio } from '../curves';
import { roundAmount, roundFraction, roundToStep, toPercent } from '../rounding';
import { marketScale } from './market-path';
import { bySegment, type BySegment, type Game } from './segments';

export interface Participant {
  key: number;
  metrics: Metrics;
  mix: BySegment;
  /** An order belongs to no segment. */
  soldToCustomers: number;
  /** Left out of the mean price, which a reckless bid would otherwise drag down. */
  salesToBuyers: Amount;
  /** What further markets had of those. `mix` is then the home market's. */
  further?: { price: number; unitsSold: number; mix: BySegment }[];
}

const leadersShown = 3;

/** In units, or in money when they are `priced`. */
function soldIn(segment: Segment, { soldToCustomers, mix, metrics, further }: Participant, priced = false): number {
  let atHome = soldToCustomers;
  let away = 0;
  for (const each of further ?? []) {
    atHome -= each.unitsSold;
    away += each.unitsSold * each.mix[segment] * (priced ? each.price : 1);
  }
  return atHome * mix[segment] * (priced ? metrics.price : 1) + away;
}

export function summariseMarket(
  { scenario, quarter, product }: Game,
  participants: readonly Participant[],
): MarketSummary {
  const sum = (figure: (participant: Participant) => number) => sumOf(participants, figure);
  const mean = (figure: (participant: Participant) => number) => meanOf(participants, figure);
  const unitsSold = sum(({ metrics }) => metrics.unitsSold);
  const sales = sum(({ metrics, salesToBuyers }) => metrics.turnover - salesToBuyers);
  const sold = bySegment((segment) => sum((each) => soldIn(segment, each)));
  const inSegments = sum(({ soldToCustomers }) => soldToCustomers);
  const means = studiedMetricIds.map((id) => [
    id,
    roundToStep(
      mean(({ metrics }) => metrics[id]),
      100,
    ),
  ]);
  return {
    quarter,
    companies: participants.length,
    unitsSold,
    meanPrice: roundAmount(ratio(sales, inSegments)),
    meanResearchLevel: roundFraction(mean(({ metrics }) => metrics.researchLevel)),
    study1: {
      segments: bySegment((segment) => ({
        unitsSold: Math.round(sold[segment]),
        share: toPercent(ratio(sold[segment], inSegments)),
        meanPrice: roundAmount(
          ratio(
            sum((each) => soldIn(segment, each, true)),
            sold[segment],
          ),
        ),
      })),
      means: Object.fromEntries(means) as BasicStudy['means'],
      unserved: sum(({ metrics }) => metrics.unmetDemand),
    },
    study2: {
      outlook: toPercent(marketScale(scenario, product, quarter + 1) / marketScale(scenario, product, quarter) - 1),
      leaders: bySegment((segment) =>
        participants
          .map((each) => ({ key: each.key, share: ratio(soldIn(segment, each), sold[segment]) }))
          .filter(({ share }) => share > 0)
          .sort((first, second) => second.share - first.share)
          .slice(0, leadersShown)
          .map(({ key, share }) => ({ key, share: toPercent(share) })),
      ),
    },
  };
}
