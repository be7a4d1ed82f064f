import { ApiError } from '@shared/api/errors';
import { certain } from '@shared/domain/certain';
import type { CompanyState } from '@shared/domain/company-state';
import type { CompanyMetrics } from '@shared/domain/metrics';
import { measureCompany } from '@engine/company/company-metrics';
import { openingState } from '@engine/opening';
import { playQuarter, type Entrant } from '@engine/play';
import { settleQuarter, type SettledCompany } from '@engine/quarter';
import type { Scenario } from '@shared/domain/scenario/scenario';
import { fromJson } from '../../db/columns';
import type { Store } from '../../db/store';
import type { QuarterInputs } from '../../db/stored-json';
import { playedScenario } from '../../records/game-scenarios';
import { gameRow } from '../../records/games';
import { closedQuarter } from '../../records/quarter-inputs';
import { results, resultsOfQuarter } from '../../records/results';
import { tendersIn } from '../../records/tenders';
import { settingOf } from '../rounds/close-quarter';

export type PastEntrant = Entrant & { companyId: number; fresh: boolean };

export interface Replay {
  inputs: QuarterInputs;
  /** By number. */
  entrants: PastEntrant[];
  /** In the order of the entrants, with the same luck each time. Stores nothing. */
  play(changes?: { inputs?: QuarterInputs; entrants?: PastEntrant[] }): SettledCompany[];
  /** The same without the market's figures, which take half of the time. */
  playUnder(scenario: Scenario, entrants: PastEntrant[]): { state: CompanyState; metrics: CompanyMetrics }[];
}

/** A closed quarter as it stood just before it was played. */
export function replayOf(db: Store, gameId: number, quarter: number): Replay {
  const closed = closedQuarter(db, gameId, quarter);
  if (!closed) throw new ApiError('dashboard.quarter-not-closed', { quarter }, 404);
  const before = db.all(resultsOfQuarter(gameId, quarter - 1).select(['companyId', 'state']));
  const states = new Map(before.map(({ companyId, state }) => [companyId, state]));
  const rows = db.all(
    results
      .innerJoin('companies', 'companies.id', 'results.companyId')
      .select(['companyId', 'number', 'fresh', 'adjustment', 'played'])
      .where('rounds.gameId', '=', gameId)
      .where('quarter', '=', quarter)
      .orderBy('number'),
  );
  const game = gameRow(db, gameId);
  const scenario = playedScenario(db, game);
  const world = { scenario, seed: game.seed, tenders: tendersIn(scenario, game, quarter) };
  const entrants = rows.map(({ companyId, number, fresh, adjustment, played }) => ({
    companyId,
    fresh: fresh === 1,
    key: number,
    state: fresh ? openingState(world.scenario) : fromJson(certain(states.get(companyId))),
    decisions: fromJson(played),
    adjustment,
  }));
  const { inputs } = closed;
  return {
    inputs,
    entrants,
    play: (changes) =>
      settleQuarter({
        ...settingOf(world, quarter, changes?.inputs ?? inputs),
        companies: changes?.entrants ?? entrants,
      }).companies,
    playUnder: (scenario, companies) =>
      playQuarter({ ...settingOf({ ...world, scenario }, quarter, inputs), companies }).companies.map(
        ({ closing }) => ({
          state: closing.state,
          metrics: measureCompany(closing, inputs.criteria),
        }),
      ),
  };
}
