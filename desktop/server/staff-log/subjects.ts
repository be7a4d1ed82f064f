import { named, query } from '../db/query';
import type { Store } from '../db/store';
import { gameIdOf } from '../records/ownership';

export type Ids = Record<string, unknown>;

/** What a call is about. People and companies go by id alone, since a company may bear its player's name. */
export interface Subjects {
  gameId?: number;
  gameName?: string;
  record?: string;
  quarter?: number;
  userIds: number[];
  companyIds: number[];
}

const namesIn = (table: 'products' | 'events' | 'menus' | 'items' | 'games') =>
  query.selectFrom(table).select('name').where('id', '=', named('id'));

/** An individual game may well be named after its player. */
const gameNameQuery = namesIn('games').where('gameType', '=', 'coached').compile();

const recordLookups = {
  productId: namesIn('products').compile(),
  eventId: namesIn('events').compile(),
  menuId: namesIn('menus').compile(),
  itemId: namesIn('items').compile(),
  eventGameId: query
    .selectFrom('eventGames')
    .innerJoin('events', 'events.id', 'eventGames.eventId')
    .select('name')
    .where('eventGames.id', '=', named('id'))
    .compile(),
};

const roundQuery = query.selectFrom('rounds').select('quarter').where('id', '=', named('id')).compile();
const grantQuery = query.selectFrom('adjustments').select('companyId').where('id', '=', named('id')).compile();

export const numbersIn = (...values: unknown[]): number[] => [
  ...new Set(values.flat().filter((value) => typeof value === 'number')),
];

export function subjectsOf(db: Store, ids: Ids): Subjects {
  const gameId = gameIdOf(db, ids);
  const [name, lookup] = Object.entries(recordLookups).find(([name]) => ids[name]) ?? [];
  const [grant] = numbersIn(ids.adjustmentId).map((id) => db.get(grantQuery, { id }));
  const [round] = numbersIn(ids.roundId).map((id) => db.get(roundQuery, { id }));
  return {
    gameId,
    gameName: gameId === undefined ? undefined : db.get(gameNameQuery, { id: gameId })?.name,
    record: name && lookup && db.get(lookup, { id: Number(ids[name]) })?.name,
    quarter: numbersIn(ids.quarter, round?.quarter)[0],
    userIds: numbersIn(ids.userId, ids.userIds, ids.adminId),
    companyIds: numbersIn(ids.companyId, ids.companyIds, grant?.companyId),
  };
}
