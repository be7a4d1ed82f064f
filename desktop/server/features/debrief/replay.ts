import { ApiError } from '@shared/api/errors';
import { certain } from '@shared/domain/certain';
import { openingState } from '@engine/opening';
import type { Entrant } from '@engine/play';
import type { SettledCompany } from '@engine/quarter';
import type { Scenario } from '@shared/domain/scenario/scenario';
import { fromJson } from '../../db/columns';
import type { Store } from '../../db/store';
import type { QuarterInputs } from '../../db/stored-json';
import { playedScenario } from '../../records/game-scenarios';
import { gameRow } from '../../records/games';
import { closedQuarter } from '../../records/quarter-inputs';
import { results, resultsOfQuarter } from '../../records/results';
import { tendersIn } from '../../records/tenders';
import { resolveRound } from '../rounds/close-quarter';

export type PastEntrant = Entrant & { companyId: number; fresh: boolean };

export interface Replay {
  inputs: QuarterInputs;
  entrants: PastEntrant[];
  /** In the order of the entrants, with the same luck each time. Stores nothing. */
  play(changes?: { scenario?: Scenario; inputs?: QuarterInputs; entrants?: PastEntrant[] }): SettledCompany[];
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
      .where('quarter', '=', quarter),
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
      resolveRound(
        { ...world, scenario: changes?.scenario ?? world.scenario },
        quarter,
        changes?.inputs ?? inputs,
        changes?.entrants ?? entrants,
      ).companies,
  };
}
