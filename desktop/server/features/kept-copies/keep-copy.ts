import type { KeptReason } from '@shared/api/endpoints/game-files';
import { lastClosedQuarter } from '@shared/domain/rounds';
import { flag } from '../../db/columns';
import { query } from '../../db/query';
import type { Services } from '../../http/services';
import { adminIdsOf, gameRow } from '../../records/games';
import { currentRound } from '../../records/rounds';

/**
 * Call it in the write that erases play, just before: the copy then misses nothing, and goes with a refusal.
 * An individual game gets none, or its player could fill the disk. For a large game the write is run twice.
 */
export function keepCopy(services: Services, gameId: number, reason: KeptReason): void {
  const { db, clock, live, packer } = services;
  const { name, gameType } = gameRow(db, gameId);
  if (gameType !== 'coached') return;
  const keptAt = clock.now();
  const { file, userIds } = packer.copyOf(gameId);
  const closedQuarters = lastClosedQuarter(currentRound(db, gameId));
  const keptId = db.insert(
    query.insertInto('keptGames').values({ gameId, name, reason, closedQuarters, keptAt, file }),
  );
  const coachIds = adminIdsOf(db, gameId);
  for (const userId of userIds) {
    db.run(query.insertInto('keptPeople').values({ keptId, userId, isCoach: flag(coachIds.includes(userId)) }));
  }
  live.toUsers(coachIds, { type: 'changed', topic: 'games', gameId });
}
