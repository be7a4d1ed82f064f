import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { MarkedQuarter } from '@shared/api/schemas/marks';
import { averagedParts, type MarkScheme } from '@shared/domain/marks';
import { gainWithout } from '@shared/domain/valuation';
import { groupBy } from '../../db/group-by';
import type { Store } from '../../db/store';
import { scenarioOf } from '../../records/game-scenarios';
import { readMetrics, storedMetrics } from '../../records/result-json';
import { results } from '../../records/results';
import { currentRound } from '../../records/rounds';
import { attendanceRecord, seatsPlayed } from '../results/attendance';
import { leadOf } from './formulas';

const readIds = ['valueChange', ...averagedParts] as const;

type TeamQuarter = Omit<MarkedQuarter, 'attendance'> & { companyId: number };

/** What the marks of one game rest on. */
export interface Evidence {
  quartersOf(userId: number): MarkedQuarter[];
  /** The largest lead of a team over exactly these quarters, and at least 0. */
  bestLeadOver(quarters: MarkedQuarter[]): number;
}

/** The counted results of the companies that had players. Bots set no standard. */
function teamQuartersOf(
  db: Store,
  gameId: number,
  { excludedQuarters, countsGrants }: MarkScheme,
  onlyCompanyIds?: number[],
): Map<number, TeamQuarter[]> {
  const { tax } = scenarioOf(db, gameId).country;
  const hadPlayers = sql<boolean>`exists (
    select 1 from lineups where lineups.companyId = results.companyId and lineups.roundId = results.roundId)`;
  const rows = db.all(
    results
      .innerJoin('companies', 'companies.id', 'results.companyId')
      .leftJoin('untouchedResults as u', (join) =>
        join.onRef('u.roundId', '=', 'results.roundId').onRef('u.companyId', '=', 'results.companyId'),
      )
      .select(['quarter', 'results.companyId', 'name as companyName', 'adjustment'])
      .select(['u.valueChange as untouchedChange', 'planUntouched', 'forecastUntouched'])
      .select(storedMetrics(readIds).as('stored'))
      .where('rounds.gameId', '=', gameId)
      .where(hadPlayers)
      .$if(onlyCompanyIds !== undefined, (all) => all.where('results.companyId', 'in', onlyCompanyIds ?? [])),
  );
  const counted = rows
    .filter(({ quarter }) => !excludedQuarters.includes(quarter))
    .map(
      ({ quarter, companyId, companyName, adjustment, stored, untouchedChange, planUntouched, forecastUntouched }) => {
        const { valueChange, ...figures } = readMetrics(readIds, stored);
        const gain = countsGrants ? valueChange : gainWithout(valueChange, adjustment, tax.rate);
        const untouched =
          untouchedChange === null
            ? null
            : {
                gain: gainWithout(untouchedChange, adjustment, tax.rate),
                plan: planUntouched === 1,
                forecast: forecastUntouched === 1,
              };
        return { quarter, companyId, companyName, adjustment, figures, gain, untouched };
      },
    );
  return groupBy(counted, ({ companyId }) => companyId);
}

/** The one figure of a mark that needs the whole game, which a class of phones would each read again. */
const bestLeads = new WeakMap<Store, LRUCache<string, number>>();

/** Closed quarters change only with the current round, or from another connection, as in a restore. */
function recordVersion(db: Store, gameId: number): unknown[] {
  const { id, status } = currentRound(db, gameId);
  return [id, status, db.connection.pragma('data_version', { simple: true })];
}

/** With `onlyUserId`, nobody else's quarters are read once the best lead is known. */
export function evidenceOf(db: Store, gameId: number, scheme: MarkScheme, onlyUserId?: number): Evidence {
  const seats = seatsPlayed(db, gameId, onlyUserId);
  const attendanceIn = attendanceRecord(db, gameId, onlyUserId);
  const ownIds = onlyUserId === undefined ? undefined : (seats.get(onlyUserId) ?? []).map(({ companyId }) => companyId);
  const teams = teamQuartersOf(db, gameId, scheme, ownIds);
  const version = recordVersion(db, gameId);
  const known = bestLeads.get(db) ?? new LRUCache({ max: 1000 });
  bestLeads.set(db, known);

  function findBestLead(numbers: Set<number>): number {
    const everyTeam = ownIds ? teamQuartersOf(db, gameId, scheme) : teams;
    const leadBy = (team: TeamQuarter[]): number => leadOf(team.filter(({ quarter }) => numbers.has(quarter)));
    return Math.max(0, ...[...everyTeam.values()].map(leadBy));
  }

  return {
    quartersOf: (userId) =>
      (seats.get(userId) ?? []).flatMap(({ companyId, quarter }) => {
        const played = teams.get(companyId)?.find((team) => team.quarter === quarter);
        return played ? { ...played, attendance: attendanceIn(userId, quarter) } : [];
      }),
    bestLeadOver(quarters) {
      // Nearly everybody has played the same quarters.
      const numbers = quarters.map(({ quarter }) => quarter);
      const key = JSON.stringify([version, scheme.countsGrants, numbers]);
      const best = known.get(key) ?? findBestLead(new Set(numbers));
      known.set(key, best);
      return best;
    },
  };
}
