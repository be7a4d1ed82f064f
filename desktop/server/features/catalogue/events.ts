import { ApiError } from '@shared/api/errors';
import { found } from '../../db/found';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';

export const listedEvents = query.selectFrom('events').selectAll().where('archived', '=', 0);

export const listedEvent = (db: Store, id: number): Row<'events'> => found(db.get(listedEvents.where('id', '=', id)));

/** The games in which the event has yet to strike. */
export const gamesAwaiting = (db: Store, eventId: number): { id: number; name: string }[] =>
  db.all(
    query
      .selectFrom('eventGames')
      .innerJoin('games', 'games.id', 'eventGames.gameId')
      .innerJoin('rounds', 'rounds.gameId', 'games.id')
      .select(['games.id', 'games.name'])
      .distinct()
      .where('eventId', '=', eventId)
      .where('archived', '=', 0)
      .where('status', '!=', 'closed')
      .where((link) =>
        link.or([link('eventGames.quarter', 'is', null), link('eventGames.quarter', '>=', link.ref('rounds.quarter'))]),
      ),
  );

/** Played quarters still show it, so it then only leaves the lists. */
export function deleteEvent(db: Store, { id, name, builtIn }: Row<'events'>): void {
  if (builtIn || name === 'Impôt') throw new ApiError('office.tax-stays');
  const [waiting] = gamesAwaiting(db, id);
  if (waiting) throw new ApiError('office.in-use', { game: waiting.name });
  const placed = db.get(query.selectFrom('eventGames').select('id').where('eventId', '=', id));
  if (placed) db.run(query.updateTable('events').set({ archived: 1 }).where('id', '=', id));
  else db.run(query.deleteFrom('events').where('id', '=', id));
}
