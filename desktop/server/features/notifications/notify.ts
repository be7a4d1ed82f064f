import type { Notification } from '@shared/api/schemas/notification';
import { toJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Services } from '../../services';
import { playerIdsOf } from '../seats/seat-rows';

interface Notice extends Pick<Notification, 'kind' | 'details'> {
  gameId: number;
  /** Without one it goes to all the game's players. */
  userId?: number;
}

export function notify({ db, clock, live }: Services, { gameId, userId, kind, details }: Notice): void {
  const createdAt = clock.now();
  const id = db.insert(
    query.insertInto('notifications').values({ gameId, userId, kind, details: toJson(details), createdAt }),
  );
  const notification = { id, kind, gameId, details, date: new Date(createdAt).toISOString(), read: false };
  live.toUsers(userId === undefined ? playerIdsOf(db, gameId) : [userId], { type: 'notification', notification });
}
