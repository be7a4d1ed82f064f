import { ApiError } from '@shared/api/errors';
import type { AttendanceSheet } from '@shared/api/schemas/dashboard';
import type { AttendanceState, RegisterState } from '@shared/domain/marks';
import { lastClosedQuarter, quartersUpTo } from '@shared/domain/rounds';
import { flag } from '../../db/columns';
import { groupBy } from '../../db/group-by';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Actor } from '../../http/services';
import { companiesOf } from '../../records/company-views';
import { logGameAction } from '../../records/game-log';
import { results } from '../../records/results';
import { currentRound } from '../../records/rounds';
import { companyIdOf } from '../../records/seats';

function quartersStarted(db: Store, gameId: number): number {
  const { status, quarter } = currentRound(db, gameId);
  return status === 'waiting' ? 0 : quarter;
}

/** By player, the closed quarters that their company played while they were in it. */
export function seatsPlayed(
  db: Store,
  gameId: number,
  onlyUserId?: number,
): Map<number, { companyId: number; quarter: number }[]> {
  const seats = results
    .innerJoin('lineups', (join) =>
      join.onRef('lineups.roundId', '=', 'rounds.id').onRef('lineups.companyId', '=', 'results.companyId'),
    )
    .select(['userId', 'lineups.companyId', 'quarter'])
    .where('userId', 'is not', null)
    .$narrowType<{ userId: number }>()
    .where('gameId', '=', gameId)
    .orderBy('quarter');
  const rows = db.all(onlyUserId === undefined ? seats : seats.where('userId', '=', onlyUserId));
  return groupBy(rows, ({ userId }) => userId);
}

/** The one reading of attendance, for the register and for the marks. Being present outweighs an excuse. */
export function attendanceRecord(
  db: Store,
  gameId: number,
  onlyUserId?: number,
): (userId: number, quarter: number) => AttendanceState {
  const entries = (table: 'attendance' | 'markExcuses') => {
    const all = query.selectFrom(table).select(['userId', 'quarter']).where('gameId', '=', gameId);
    return onlyUserId === undefined ? all : all.where('userId', '=', onlyUserId);
  };
  const lookUp = (rows: { userId: number; quarter: number }[]) => {
    const byPlayer = groupBy(rows, ({ userId }) => userId);
    return (userId: number, quarter: number) => byPlayer.get(userId)?.some((row) => row.quarter === quarter);
  };
  const isPresent = lookUp(db.all(entries('attendance').where('present', '=', 1)));
  const isExcused = lookUp(db.all(entries('markExcuses')));
  return (userId, quarter) =>
    isPresent(userId, quarter) ? 'present' : isExcused(userId, quarter) ? 'excused' : 'absent';
}

/** The seated players, by company. */
export function attendanceOf(db: Store, gameId: number): AttendanceSheet {
  const quarters = quartersUpTo(quartersStarted(db, gameId));
  const closed = lastClosedQuarter(currentRound(db, gameId));
  const [seats, attendanceIn] = [seatsPlayed(db, gameId), attendanceRecord(db, gameId)];
  const statesOf = (userId: number): RegisterState[] => {
    const played = new Set(seats.get(userId)?.map(({ quarter }) => quarter));
    return quarters.map((quarter) => {
      const state = attendanceIn(userId, quarter);
      return state === 'present' || quarter > closed || played.has(quarter) ? state : 'notPlaying';
    });
  };
  const players = companiesOf(db, gameId).flatMap(({ name: companyName, players }) =>
    players.map(({ id, username, displayName }) => {
      const states = statesOf(id);
      return {
        id,
        username,
        displayName,
        companyName,
        states,
        present: states.map((state) => flag(state === 'present')),
      };
    }),
  );
  return { quarters, players };
}

/** Tells the screens that may be showing this player's mark. */
export function markChanged({ live }: Actor, gameId: number, userId: number): void {
  const push = { type: 'changed', topic: 'marks', gameId } as const;
  live.toUsers([userId], push);
  live.toStaff(gameId, push);
}

/** The correction stands, whatever the player saves afterwards. */
export function correctAttendance(
  actor: Actor,
  gameId: number,
  { userId, quarter, present }: { userId: number; quarter: number; present: boolean },
): void {
  const { db, live } = actor;
  if (companyIdOf(db, gameId, userId) === undefined) throw new ApiError('dashboard.not-a-player', {}, 404);
  if (quarter > quartersStarted(db, gameId)) throw new ApiError('dashboard.quarter-not-reached', { quarter });
  db.run(query.replaceInto('attendance').values({ gameId, quarter, userId, present: flag(present) }));
  logGameAction(actor, gameId, 'dashboard.attendance-corrected', { userId, quarter, present: flag(present) });
  live.changed(gameId, 'room');
  markChanged(actor, gameId, userId);
}
