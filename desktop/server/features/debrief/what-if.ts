import { ApiError } from '@shared/api/errors';
import type { WhatIf } from '@shared/api/schemas/debrief';
import { certain } from '@shared/domain/certain';
import { sumOf } from '@shared/domain/mean';
import type { ForecastWarning, QuarterReport } from '@shared/domain/quarter-report';
import { announcedIn } from '@engine/story/announced';
import { award } from '@engine/story/tenders';
import type { Store } from '../../db/store';
import { companyRow } from '../../records/companies';
import { playedScenario } from '../../records/game-scenarios';
import { gameRow } from '../../records/games';
import { storedMetric } from '../../records/result-json';
import { resultsOfQuarter } from '../../records/results';
import { newsFor } from '../../records/tender-views';
import { tendersIn } from '../../records/tenders';
import { legalDecisions } from '../decisions/checks';
import { compareChanges } from './compare-changes';
import { replayOf } from './replay';

const rivalsNamed = 3;

/** A forecast's shortage is that of ordinary customers. Here it stands under a demand and sales that count the orders won. */
function withOrders({ warnings, deliveries = [] }: QuarterReport): ForecastWarning[] {
  return warnings.map((warning) => {
    if (warning.code !== 'notEnoughGoods') return warning;
    const { expected = 0, available = 0 } = warning.figures;
    const figures = {
      expected: expected + sumOf(deliveries, ({ units }) => units),
      available: available + sumOf(deliveries, ({ delivered }) => delivered),
    };
    return { ...warning, figures };
  });
}

/** Compared with a replay and not with the record, so that the difference is the changed decisions' alone. */
export function whatIf(db: Store, companyId: number, quarter: number, values: Record<string, number>): WhatIf {
  const { gameId } = companyRow(db, companyId);
  const { inputs, entrants, play } = replayOf(db, gameId, quarter);
  const seat = entrants.findIndex((entrant) => entrant.companyId === companyId);
  const own = entrants[seat];
  if (!own) throw new ApiError('debrief.not-in-quarter', { quarter }, 404);
  const game = gameRow(db, gameId);
  const scenario = playedScenario(db, game);
  const tenders = tendersIn(scenario, game, quarter);
  const stage = { rules: scenario, level: inputs.level, quarter, tenders: tenders.map(({ key }) => ({ tender: key })) };
  const decisions = { ...own.decisions, ...legalDecisions(values, undefined, stage) };

  const asPlayed = play();
  const imagined = entrants.map((entrant) => (entrant === own ? { ...own, decisions } : entrant));
  const asImagined = play({ entrants: imagined });
  const [unchanged, changed] = [certain(asPlayed[seat]), certain(asImagined[seat])];
  const [before, after] = [unchanged.explain(), changed.explain()];
  const rivals = entrants
    .map(({ companyId }, index) => ({
      companyId,
      effect: certain(asImagined[index]).metrics.companyValue - certain(asPlayed[index]).metrics.companyValue,
    }))
    .filter(({ effect }, index) => index !== seat && Math.abs(effect) >= 1)
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  const record = db.get(
    resultsOfQuarter(gameId, quarter)
      .select(storedMetric('companyValue').as('value'))
      .where('companyId', '=', companyId),
  );
  return {
    level: inputs.level,
    product: inputs.product,
    played: own.decisions,
    dilemmas: announcedIn(stage.rules, quarter).dilemmas ?? [],
    unchanged: unchanged.metrics,
    changed: changed.metrics,
    profit: compareChanges(before.profitChange, after.profitChange),
    demand: compareChanges(before.demandChange, after.demandChange),
    cuts: after.cuts,
    warnings: withOrders(after),
    tenders: tenders.map((tender) => newsFor(own.key, award(tender, { scenario, seed: game.seed, quarter }, imagined))),
    rivals: rivals.slice(0, rivalsNamed),
    matchesRecord: Math.abs(certain(record).value - unchanged.metrics.companyValue) < 1,
  };
}
