import { ApiError } from '@shared/api/errors';
import type { AttendanceSheet } from '@shared/api/schemas/dashboard';
import { quartersUpTo } from '@shared/domain/quarter-numbers';
import { flag } from '../../db/columns';
import { groupBy } from '../../db/group-by';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { logGameAction, type Actor } from '../games/game-log';
import { currentRound } from '../rounds/round-rows';
import { companiesOf } from '../seats/company-views';
import { companyIdOf } from '../seats/seat-rows';

function quartersStarted(db: Store, gameId: number): number {
  const { etat, roundNb } = currentRound(db, gameId);
  return etat === 0 ? 0 : roundNb;
}

/** The seated players, by company. */
export function attendanceOf(db: Store, gameId: number): AttendanceSheet {
  const quarters = quartersUpTo(quartersStarted(db, gameId));
  const marks = db.all(
    query.selectFrom('attendance').select(['userId', 'roundNb']).where('gameId', '=', gameId).where('present', '=', 1),
  );
  const marksByPlayer = groupBy(marks, ({ userId }) => userId);
  const players = companiesOf(db, gameId).flatMap(({ name: companyName, userCompany }) =>
    userCompany.map(({ id, username, displayName }) => {
      const attended = new Set(marksByPlayer.get(id)?.map(({ roundNb }) => roundNb));
      return { id, username, displayName, companyName, present: quarters.map((each) => flag(attended.has(each))) };
    }),
  );
  return { quarters, players };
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
  db.run(query.replaceInto('attendance').values({ gameId, roundNb: quarter, userId, present: flag(present) }));
  logGameAction(actor, gameId, 'dashboard.attendance-corrected', { userId, quarter, present: flag(present) });
  live.changed(gameId, 'room');
}
