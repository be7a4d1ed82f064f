import type { GradebookFormat } from '@shared/api/endpoints/exports';
import { ApiError } from '@shared/api/errors';
import { commonestIdentifier, type Identifier } from '@shared/domain/marks';
import { lastClosedQuarter } from '@shared/domain/rounds';
import type { Caller } from '../../auth/tokens';
import type { Store } from '../../db/store';
import { gameRow, ownsGame } from '../../records/games';
import { currentRound } from '../../records/rounds';
import { rosterOf } from '../marks/roster';

export function refuseWithoutResults(db: Store, gameId: number): void {
  if (lastClosedQuarter(currentRound(db, gameId)) === 0) throw new ApiError('exports.no-results');
}

/** A gradebook needs a row, and holds one mark per student: it would silently keep the last of two. */
export function refuseUnlessGradebook(
  db: Store,
  caller: Caller,
  gameIds: number[],
  { format, identifier }: { format: GradebookFormat; identifier?: Identifier },
): void {
  if (!gameIds.every((gameId) => ownsGame(db, caller, gameRow(db, gameId).id))) throw new ApiError('forbidden');
  const students = gameIds.flatMap((gameId) => rosterOf(db, gameId));
  const seen = new Set<number>();
  for (const { userId, displayName } of students) {
    if (seen.has(userId)) throw new ApiError('marks.in-two-sections', { name: displayName });
    seen.add(userId);
  }
  if (students.length === 0) throw new ApiError('exports.no-players');
  const matchedBy = identifier ?? commonestIdentifier(students);
  if (format === 'moodle' && !students.some((student) => student[matchedBy]))
    throw new ApiError('exports.no-identifier');
}
