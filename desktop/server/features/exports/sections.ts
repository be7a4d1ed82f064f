import { ApiError } from '@shared/api/errors';
import type { Store } from '../../db/store';
import type { Caller } from '../accounts/tokens';
import { gameRow, ownsGame } from '../games/game-rows';
import { rosterOf } from '../marks/roster';

/** A gradebook holds one mark per student, and would silently keep the last of two. */
export function refuseUnlessSections(db: Store, caller: Caller, gameIds: number[]): void {
  const seen = new Set<number>();
  for (const gameId of gameIds) {
    if (!ownsGame(db, caller, gameRow(db, gameId).id)) throw new ApiError('forbidden');
    for (const { userId, displayName } of rosterOf(db, gameId)) {
      if (seen.has(userId)) throw new ApiError('marks.in-two-sections', { name: displayName });
      seen.add(userId);
    }
  }
}
