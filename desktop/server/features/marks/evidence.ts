import { sql } from 'kysely';
import type { MarkedQuarter } from '@shared/api/schemas/marks';
import { averagedParts, type MarkScheme } from '@shared/domain/marks';
import { sumOf } from '@shared/domain/mean';
import { openingCapital } from '@shared/domain/money';
import { gainWithout } from '@shared/domain/valuation';
import { groupBy } from '../../db/group-by';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { readMetrics, storedMetrics } from '../results/result-json';
import { results } from '../results/result-rows';

const readIds = ['valueChange', ...averagedParts] as const;

type TeamQuarter = Omit<MarkedQuarter, 'attendance'> & { companyId: number };

/** What the marks of one game rest on. */
export interface Evidence {
  quartersOf(userId: number): MarkedQuarter[];
  /** The most that a team earned over exactly these quarters, and at least the opening capital. */
  bestValueOver(quarters: MarkedQuarter[]): number;
}

/** Gains add up across a reset or a move, so neither wipes out a loss. */
export const earnedValue = (quarters: Pick<MarkedQuarter, 'gain'>[]): number =>
  openingCapital + sumOf(quarters, ({ gain }) => gain);

/** The counted results of the companies that had players. Bots set no standard. */
function teamQuartersOf(db: Store, gameId: number, { excludedQuarters, countsGrants }: MarkScheme): TeamQuarter[] {
  const hadPlayers = sql<boolean>`exists (
    select 1 from lineups where lineups.companyId = results.companyId and lineups.roundId = results.roundId)`;
  const rows = db.all(
    results
      .innerJoin('companies', 'companies.id', 'results.companyId')
      .select(['roundNb as quarter', 'companyId', 'name as companyName', 'adjustment'])
      .select(storedMetrics(readIds).as('stored'))
      .where('rounds.gameId', '=', gameId)
      .where(hadPlayers),
  );
  return rows
    .filter(({ quarter }) => !excludedQuarters.includes(quarter))
    .map(({ quarter, companyId, companyName, adjustment, stored }) => {
      const { valueChange, ...figures } = readMetrics(readIds, stored);
      const gain = countsGrants ? valueChange : gainWithout(valueChange, adjustment);
      return { quarter, companyId, companyName, adjustment, figures, gain };
    });
}

function seatsHeld(db: Store, gameId: number, userId: number | undefined) {
  const held = query
    .selectFrom('rounds')
    .innerJoin('lineups', 'lineups.roundId', 'rounds.id')
    .leftJoin('attendance as a', (join) =>
      join
        .onRef('a.gameId', '=', 'rounds.gameId')
        .onRef('a.roundNb', '=', 'rounds.roundNb')
        .onRef('a.userId', '=', 'lineups.userId'),
    )
    .leftJoin('markExcuses as e', (join) =>
      join
        .onRef('e.gameId', '=', 'rounds.gameId')
        .onRef('e.roundNb', '=', 'rounds.roundNb')
        .onRef('e.userId', '=', 'lineups.userId'),
    )
    .select(['lineups.userId', 'companyId', 'rounds.roundNb', 'present', 'e.userId as excused'])
    .where('rounds.gameId', '=', gameId)
    .orderBy('rounds.roundNb');
  return db.all(userId === undefined ? held : held.where('lineups.userId', '=', userId));
}

/** With `onlyUserId`, nobody else's quarters are read. */
export function evidenceOf(db: Store, gameId: number, scheme: MarkScheme, onlyUserId?: number): Evidence {
  const teams = groupBy(teamQuartersOf(db, gameId, scheme), ({ companyId }) => companyId);
  const seats = groupBy(seatsHeld(db, gameId, onlyUserId), ({ userId }) => userId);
  // Nearly everybody has played the same quarters.
  const bestValues = new Map<string, number>();
  return {
    quartersOf: (userId) =>
      (seats.get(userId) ?? []).flatMap(({ companyId, roundNb, present, excused }) => {
        const played = teams.get(companyId)?.find(({ quarter }) => quarter === roundNb);
        return played ? { ...played, attendance: present ? 'present' : excused ? 'excused' : 'absent' } : [];
      }),
    bestValueOver(quarters) {
      const numbers = new Set(quarters.map(({ quarter }) => quarter));
      const key = [...numbers].join();
      const earnedBy = (team: TeamQuarter[]): number => earnedValue(team.filter(({ quarter }) => numbers.has(quarter)));
      const best = bestValues.get(key) ?? Math.max(openingCapital, ...[...teams.values()].map(earnedBy));
      bestValues.set(key, best);
      return best;
    },
  };
}
