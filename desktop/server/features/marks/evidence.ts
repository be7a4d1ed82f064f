import { sql } from 'kysely';
import type { MarkedQuarter } from '@shared/api/schemas/marks';
import { averagedParts, type MarkScheme } from '@shared/domain/marks';
import { gainWithout } from '@shared/domain/valuation';
import { groupBy } from '../../db/group-by';
import type { Store } from '../../db/store';
import { classFiguresOf } from '../../records/class-figures';
import { scenarioOf } from '../../records/game-scenarios';
import { readMetrics, storedMetrics } from '../../records/result-json';
import { results } from '../../records/results';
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

/** With `onlyUserId`, nobody else's quarters are read once the best lead is known. */
export function evidenceOf(db: Store, gameId: number, scheme: MarkScheme, onlyUserId?: number): Evidence {
  const seats = seatsPlayed(db, gameId, onlyUserId);
  const attendanceIn = attendanceRecord(db, gameId, onlyUserId);
  const ownIds = onlyUserId === undefined ? undefined : (seats.get(onlyUserId) ?? []).map(({ companyId }) => companyId);
  const teams = teamQuartersOf(db, gameId, scheme, ownIds);
  const once = classFiguresOf(db, gameId);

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
      return once(['best lead', scheme.countsGrants, numbers], () => findBestLead(new Set(numbers)));
    },
  };
}
