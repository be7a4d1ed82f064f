import { sql } from 'kysely';
import type { MarkedQuarter } from '@shared/api/schemas/marks';
import { averagedParts, type MarkScheme } from '@shared/domain/marks';
import { gainWithout } from '@shared/domain/valuation';
import { groupBy } from '../../db/group-by';
import type { Store } from '../../db/store';
import { attendanceRecord, seatsPlayed } from '../results/attendance';
import { readMetrics, storedMetrics } from '../results/result-json';
import { results } from '../results/result-rows';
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
function teamQuartersOf(db: Store, gameId: number, { excludedQuarters, countsGrants }: MarkScheme): TeamQuarter[] {
  const hadPlayers = sql<boolean>`exists (
    select 1 from lineups where lineups.companyId = results.companyId and lineups.roundId = results.roundId)`;
  const rows = db.all(
    results
      .innerJoin('companies', 'companies.id', 'results.companyId')
      .leftJoin('untouchedResults as u', (join) =>
        join.onRef('u.roundId', '=', 'results.roundId').onRef('u.companyId', '=', 'results.companyId'),
      )
      .select(['roundNb as quarter', 'results.companyId', 'name as companyName', 'adjustment'])
      .select(['u.valueChange as untouchedChange', 'planUntouched', 'forecastUntouched'])
      .select(storedMetrics(readIds).as('stored'))
      .where('rounds.gameId', '=', gameId)
      .where(hadPlayers),
  );
  return rows
    .filter(({ quarter }) => !excludedQuarters.includes(quarter))
    .map(
      ({ quarter, companyId, companyName, adjustment, stored, untouchedChange, planUntouched, forecastUntouched }) => {
        const { valueChange, ...figures } = readMetrics(readIds, stored);
        const gain = countsGrants ? valueChange : gainWithout(valueChange, adjustment);
        const untouched =
          untouchedChange === null
            ? null
            : {
                gain: gainWithout(untouchedChange, adjustment),
                plan: planUntouched === 1,
                forecast: forecastUntouched === 1,
              };
        return { quarter, companyId, companyName, adjustment, figures, gain, untouched };
      },
    );
}

/** With `onlyUserId`, nobody else's quarters are read. */
export function evidenceOf(db: Store, gameId: number, scheme: MarkScheme, onlyUserId?: number): Evidence {
  const teams = groupBy(teamQuartersOf(db, gameId, scheme), ({ companyId }) => companyId);
  const seats = seatsPlayed(db, gameId, onlyUserId);
  const attendanceIn = attendanceRecord(db, gameId, onlyUserId);
  // Nearly everybody has played the same quarters.
  const bestLeads = new Map<string, number>();
  return {
    quartersOf: (userId) =>
      (seats.get(userId) ?? []).flatMap(({ companyId, roundNb }) => {
        const played = teams.get(companyId)?.find(({ quarter }) => quarter === roundNb);
        return played ? { ...played, attendance: attendanceIn(userId, roundNb) } : [];
      }),
    bestLeadOver(quarters) {
      const numbers = new Set(quarters.map(({ quarter }) => quarter));
      const key = [...numbers].join();
      const leadBy = (team: TeamQuarter[]): number => leadOf(team.filter(({ quarter }) => numbers.has(quarter)));
      const best = bestLeads.get(key) ?? Math.max(0, ...[...teams.values()].map(leadBy));
      bestLeads.set(key, best);
      return best;
    },
  };
}
