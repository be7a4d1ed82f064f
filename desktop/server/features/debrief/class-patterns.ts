import type { SpottedPoint } from '@shared/api/schemas/debrief';
import type { PointFigures, TalkingPointCode } from '@shared/domain/debrief';
import { found } from '../../db/found';
import { meanOf, medianOf } from '@shared/domain/mean';
import { highest, runUpTo, type History, type Outcome } from './history';

function point<Code extends TalkingPointCode>(
  code: Code,
  figures: PointFigures<Code>,
  { about, rival, quarter }: { about?: Outcome; rival?: Outcome; quarter?: number } = {},
): SpottedPoint[] {
  return [{ code, figures, quarter, companyId: about?.company.id, rivalId: rival?.company.id }];
}

const valueOf = ({ figures }: Outcome): number => figures.valeurSociete;
const priceOf = ({ figures }: Outcome): number => figures.prixVente;
const profitOf = ({ figures }: Outcome): number => figures.netProfit;

function finish(first: Outcome, second: Outcome): SpottedPoint[] {
  const margin = valueOf(first) - valueOf(second);
  const pair = { about: first, rival: second };
  if (margin < 0.02 * Math.abs(valueOf(first))) return point('closeRace', { margin }, pair);
  const price = (outcome: Outcome): number => meanOf(runUpTo(outcome), priceOf);
  return point('clearLead', { margin, price: price(first), rivalPrice: price(second) }, pair);
}

/** The deepest fall of the median price from an earlier peak, if most of the class took part in it. */
function priceWar(history: History): SpottedPoint[] {
  const quarters = history.map((all) => ({ all, quarter: found(all[0]).quarter, price: medianOf(all, priceOf) }));
  let peak = found(quarters[0]);
  const falls = quarters.map((trough) => {
    if (trough.price >= peak.price) peak = trough;
    return { peak, trough, depth: 1 - trough.price / peak.price };
  });
  const { peak: start, trough: end, depth } = found(highest(falls, (fall) => fall.depth));
  const pricesBefore = new Map(start.all.map((outcome) => [outcome.company.id, priceOf(outcome)]));
  const cutters = end.all.filter((outcome) => priceOf(outcome) < (pricesBefore.get(outcome.company.id) ?? 0));
  if (depth < 0.07 || cutters.length <= end.all.length / 2) return [];
  const profits = { profitBefore: meanOf(start.all, profitOf), profitAfter: meanOf(end.all, profitOf) };
  const figures = { since: start.quarter, before: start.price, after: end.price, ...profits };
  return point('priceWar', figures, { quarter: end.quarter });
}

function shareNotValue(ranking: Outcome[], winner: Outcome): SpottedPoint[] {
  const about = found(highest(ranking, ({ figures }) => figures.partMarche));
  const { partMarche: share, classement: rank } = about.figures;
  const rivalShare = winner.figures.partMarche;
  if (rank === 1 || share < 1.1 * rivalShare) return [];
  return point('shareNotValue', { share, rank, rivalShare }, { about, rival: winner });
}

function otherWinner(ranking: Outcome[], winner: Outcome): SpottedPoint[] {
  const about = found(highest(ranking, ({ figures }) => figures.overallScore));
  const [score, rivalScore] = [about.figures.overallScore, winner.figures.overallScore];
  if (about.figures.classement === 1 || score < rivalScore + 1) return [];
  return point('otherWinner', { score, rivalScore }, { about, rival: winner });
}

/** The longest climb to today's rank, if it crossed a third of the class. */
function comeback(ranking: Outcome[]): SpottedPoint[] {
  const climbs = ranking.map((about) => {
    const { quarter, figures } = found(highest(runUpTo(about), ({ figures }) => figures.classement));
    return { about, quarter, worst: figures.classement, rank: about.figures.classement };
  });
  const { worst, rank, ...who } = found(highest(climbs, (climb) => climb.worst - climb.rank));
  return worst - rank >= Math.max(2, ranking.length / 3) ? point('comeback', { worst, rank }, who) : [];
}

/** The class's upper and lower halves on a score, set against their value. */
function payOff(ranking: Outcome[], pillar: 'people' | 'planet'): SpottedPoint[] {
  const scoreOf = ({ figures }: Outcome): number => figures[`${pillar}Score`];
  const sorted = [...ranking].sort((a, b) => scoreOf(b) - scoreOf(a));
  const half = Math.floor(sorted.length / 2);
  const [high, low] = [sorted.slice(0, half), sorted.slice(-half)];
  // The median of an even half is a mean of two, which one company alone can lift: the nearer of the two must differ.
  const apart = scoreOf(found(high[half >> 1])) - scoreOf(found(low[(half - 1) >> 1]));
  const [highScore, lowScore] = [medianOf(high, scoreOf), medianOf(low, scoreOf)];
  const [highValue, lowValue] = [medianOf(high, valueOf), medianOf(low, valueOf)];
  if (apart < 5 || Math.abs(highValue - lowValue) < 0.02 * Math.abs(lowValue)) return [];
  return point(`${pillar}${highValue > lowValue ? 'Paid' : 'Cost'}`, { highScore, lowScore, highValue, lowValue });
}

/** What shows only when companies are compared. */
export function classPatternsOf(history: History): SpottedPoint[] {
  const ranking = history.at(-1) ?? [];
  const [first, second] = ranking;
  if (!first || !second) return [];
  return [
    finish(first, second),
    priceWar(history),
    shareNotValue(ranking, first),
    otherWinner(ranking, first),
    comeback(ranking),
    payOff(ranking, 'people'),
    payOff(ranking, 'planet'),
  ].flat();
}
