import { ApiError } from '@shared/api/errors';
import type { EventGame } from '@shared/api/schemas/catalogue';
import { sql } from 'kysely';
import { fromJson, type Json } from '../../db/columns';
import { found } from '../../db/found';
import { named, query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row, StruckEvent } from '../../db/tables';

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
      .where('etat', '<', 2)
      .where((link) => link.or([link('nbTour', 'is', null), link('nbTour', '>=', link.ref('roundNb'))])),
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

const struckQuery = query
  .selectFrom('rounds')
  .select(['roundNb', sql<Json<StruckEvent[]>>`inputs -> 'events'`.as('events')])
  .where('gameId', '=', named('gameId'))
  .where('inputs', 'is not', null)
  .compile();

/** An event on a played quarter is shown as it struck, whatever the catalogue has made of it since. */
export function asTheyStruck(db: Store, gameId: number, links: EventGame[]): EventGame[] {
  const struck = new Map(db.all(struckQuery, { gameId }).map(({ roundNb, events }) => [roundNb, fromJson(events)]));
  return links.map((link) => {
    const then = struck.get(link.nbTour ?? 0)?.find(({ id }) => id === link.event.id);
    return then ? { ...link, event: { ...link.event, ...then } } : link;
  });
}
