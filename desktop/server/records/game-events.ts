import { sql } from 'kysely';
import type { EventGame } from '@shared/api/schemas/catalogue';
import { fromJson, type Json } from '../db/columns';
import { named, query } from '../db/query';
import type { Store } from '../db/store';
import type { StruckEvent } from '../db/stored-json';

/** Hidden ones included: filter before any of it goes to a player. */
export function eventGamesOf(db: Store, gameId: number): EventGame[] {
  const rows = db.all(
    query
      .selectFrom('eventGames')
      .innerJoin('events', 'events.id', 'eventGames.eventId')
      .select(['eventGames.id as linkId', 'nbTour', 'announced'])
      .select(['events.id', 'key', 'name', 'description', 'target', 'impact', 'eventDate'])
      .where('gameId', '=', gameId)
      .orderBy('nbTour')
      .orderBy('events.id'),
  );
  return rows.map(({ linkId, nbTour, announced, ...event }) => ({
    id: linkId,
    game: gameId,
    event,
    nbTour,
    privacy: announced === 1,
  }));
}

/** Shortening a game leaves its later events in place, for the day that it is lengthened again. They are no news. */
export const fallsInGame = ({ nbTour }: EventGame, nbTurns: number | null): boolean =>
  (nbTour ?? 0) <= (nbTurns ?? Infinity);

/** In the order they were placed, which holds on another laptop, where the catalogue's ids differ. */
export const eventsOfQuarter = (db: Store, gameId: number, roundNb: number): StruckEvent[] =>
  eventGamesOf(db, gameId)
    .filter(({ nbTour }) => nbTour === null || nbTour === roundNb)
    .sort((a, b) => a.id - b.id)
    .map(({ event: { eventDate, ...event }, privacy }) => ({ ...event, announced: privacy }));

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
