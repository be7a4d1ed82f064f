import type { notificationEndpoints } from '@shared/api/endpoints/notifications';
import { fromJson } from '../../db/columns';
import { query } from '../../db/query';
import { ok, type Handlers } from '../../http/handler';
import { isoDate } from '../../system/clock';
import { withNames } from './notify';

const shown = 30;

const latestFor = (userId: number) =>
  query
    .selectFrom('notifications')
    .selectAll()
    .where((row) =>
      row.or([
        row.and([
          row('gameId', 'in', query.selectFrom('seats').select('gameId').where('userId', '=', userId)),
          row.or([row('userId', 'is', null), row('userId', '=', userId)]),
        ]),
        row.and([row('gameId', 'is', null), row('userId', '=', userId)]),
        // A coach has no seat, and gets only what is addressed to them.
        row.and([
          row('gameId', 'in', query.selectFrom('gameAdmins').select('gameId').where('userId', '=', userId)),
          row('userId', '=', userId),
        ]),
      ]),
    )
    .orderBy('id', 'desc')
    .limit(shown);

export const notificationHandlers: Handlers<typeof notificationEndpoints> = {
  'GET /v1/notifications': ({ db, caller }) => {
    const mark = db.get(query.selectFrom('notificationMarks').selectAll().where('userId', '=', caller.id));
    return db.all(latestFor(caller.id)).map(({ id, kind, gameId, details, createdAt }) => ({
      id,
      kind,
      gameId,
      details: withNames(db, fromJson(details)),
      date: isoDate(createdAt),
      read: id <= (mark?.lastReadId ?? 0),
    }));
  },

  'POST /v1/notifications/read': ({ db, caller }) => {
    const newest = db.get(latestFor(caller.id));
    if (newest) db.run(query.replaceInto('notificationMarks').values({ userId: caller.id, lastReadId: newest.id }));
    return ok;
  },
};
