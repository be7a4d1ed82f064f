import type { NewsItem, Projection, ShownCompany, Standing } from '@shared/api/schemas/projection';
import { gainWithout } from '@shared/domain/valuation';
import type { Caller } from '../../auth/tokens';
import { fromJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import { companyRowsOf } from '../../records/companies';
import { eventGamesOf } from '../../records/game-events';
import { scenarioOf } from '../../records/game-scenarios';
import { gameRow } from '../../records/games';
import { readinessOf } from '../../records/readiness';
import { readMetrics, storedMetric, storedMetrics } from '../../records/result-json';
import { results as allResults, resultsOfQuarter } from '../../records/results';
import { currentRound, lastClosedNb } from '../../records/rounds';
import { seatedPlayers } from '../../records/seats';
import { gameSummaryView } from '../games/game-views';

/** Figures that every rival sees anyway. */
export const projectedMetricIds = [
  'classement',
  'valeurSociete',
  'valueChange',
  'partMarche',
  'peopleScore',
  'profitScore',
  'planetScore',
] as const;

const shown = ({ number, name, nameApproved, bot }: Row<'companies'>): ShownCompany => ({
  number,
  name: nameApproved ? name : null,
  isBot: bot !== null,
});

function rankingAfter(db: Store, gameId: number, roundNb: number, companies: Row<'companies'>[]): Standing[] {
  const earlier = db.all(
    resultsOfQuarter(gameId, roundNb - 1).select(['companyId', storedMetric('classement').as('rank')]),
  );
  const { tax } = scenarioOf(db, gameId).country;
  const previousRanks = new Map(earlier.map(({ companyId, rank }) => [companyId, rank]));
  const rows = db.all(
    resultsOfQuarter(gameId, roundNb).select([
      'companyId',
      'fresh',
      'adjustment',
      storedMetrics(projectedMetricIds).as('figures'),
    ]),
  );
  const results = rows.map(({ companyId, fresh, adjustment, figures }) => {
    const metrics = readMetrics(projectedMetricIds, figures);
    const previousRank = fresh ? null : (previousRanks.get(companyId) ?? null);
    return { ...metrics, companyId, adjustment, previousRank };
  });

  const totals = db.all(
    allResults
      .select(['companyId', ({ fn }) => fn.sum<number>('adjustment').as('total')])
      .where('gameId', '=', gameId)
      .groupBy('companyId'),
  );
  const least = Math.min(...totals.map(({ total }) => total));
  const favoured = new Set(totals.filter(({ total }) => total > least).map(({ companyId }) => companyId));

  // A rival counts as passed unless the coach's money favoured the climber over it.
  function climbOf({ previousRank, classement, adjustment }: (typeof results)[number]): number {
    if (previousRank === null) return 0;
    const passed = results.filter(
      (rival) =>
        (rival.previousRank ?? Infinity) < previousRank &&
        rival.classement > classement &&
        rival.adjustment >= adjustment,
    );
    return Math.min(previousRank - classement, passed.length);
  }

  return companies
    .flatMap((company) => {
      const result = results.find(({ companyId }) => companyId === company.id);
      if (!result) return [];
      return {
        ...shown(company),
        rank: result.classement,
        previousRank: result.previousRank,
        value: result.valeurSociete,
        valueChange: result.valueChange,
        earned: { gain: gainWithout(result.valueChange, result.adjustment, tax.rate), climb: climbOf(result) },
        favoured: favoured.has(company.id),
        marketShare: result.partMarche,
        scores: { people: result.peopleScore, profit: result.profitScore, planet: result.planetScore },
      };
    })
    .sort((a, b) => a.rank - b.rank);
}

/** The surprises of the last closed quarter, then what is announced for this one and the next. */
function newsOf(db: Store, gameId: number, closedNb: number, inputs: Row<'rounds'>['inputs'] | undefined): NewsItem[] {
  const struck = inputs ? fromJson(inputs).events.filter(({ announced }) => !announced) : [];
  const announced = eventGamesOf(db, gameId).flatMap(({ event, privacy, nbTour }) =>
    privacy && nbTour !== null && nbTour > closedNb && nbTour <= closedNb + 2 ? { ...event, quarter: nbTour } : [],
  );
  return [...struck.map((event) => ({ ...event, quarter: closedNb })), ...announced];
}

/** Built from what the whole room may see, and from nothing else. */
export function projectionOf(db: Store, gameId: number, caller: Caller): Projection {
  const game = gameRow(db, gameId);
  const { name, language, devise, nbTurns, levelGame, workshop, practice, status, product } = gameSummaryView(
    db,
    game,
    caller,
  );
  const round = currentRound(db, gameId);
  const closedNb = lastClosedNb(round);
  const lastClosed = db.get(
    query
      .selectFrom('rounds')
      .select(['id', 'roundNb', 'inputs'])
      .where('gameId', '=', gameId)
      .where('roundNb', '=', closedNb),
  );
  const companies = companyRowsOf(db, gameId);
  const seats = seatedPlayers(db, gameId);
  const played = new Set(seats.map(({ companyId }) => companyId));
  const readiness = readinessOf(db, round.id);
  return {
    ...{ name, language, devise, nbTurns, levelGame, workshop, practice, status, product },
    currentTrimestre: round.roundNb,
    joinCode: game.joiningOpen ? game.joinCode : null,
    playerCount: seats.length,
    teams: companies
      .filter(({ id, bot }) => !bot && played.has(id))
      .map((company) => ({ ...shown(company), ready: readiness.get(company.id) === true })),
    lastClosed: lastClosed ?? null,
    ranking: rankingAfter(db, gameId, closedNb, companies),
    news: newsOf(db, gameId, closedNb, lastClosed?.inputs).filter(({ quarter }) => quarter <= (nbTurns ?? quarter)),
  };
}
