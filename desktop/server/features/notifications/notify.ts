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

/** Stores a notification without pushing it, for news that has a push of its own. */
export function recordNotice({ db, clock }: Services, { gameId, userId, kind, details }: Notice): Notification {
  const createdAt = clock.now();
  const id = db.insert(
    query.insertInto('notifications').values({ gameId, userId, kind, details: toJson(details), createdAt }),
  );
  return { id, kind, gameId, details, date: new Date(createdAt).toISOString(), read: false };
}

export function notify(services: Services, notice: Notice): void {
  const audience = notice.userId === undefined ? playerIdsOf(services.db, notice.gameId) : [notice.userId];
  services.live.toUsers(audience, { type: 'notification', notification: recordNotice(services, notice) });
}
