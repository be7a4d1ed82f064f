import { keptStaffActions } from '@shared/api/schemas/settings';
import { flag } from '../../db/columns';
import { named, query } from '../../db/query';
import type { Store } from '../../db/store';
import { gameIdOf } from '../../http/ownership';
import type { Services } from '../../services';

export interface StaffWrite {
  actorId: number;
  route: string;
  creates: boolean;
  ids: Record<string, unknown>;
}

const namesIn = (table: 'products' | 'events' | 'menus' | 'items' | 'games') =>
  query.selectFrom(table).select('name').where('id', '=', named('id'));

/** Records whose names are nobody's. An individual game may well be named after its player. */
const nameLookups = {
  productId: namesIn('products').compile(),
  eventId: namesIn('events').compile(),
  menuId: namesIn('menus').compile(),
  itemId: namesIn('items').compile(),
  gameId: namesIn('games').where('gameType', '=', 'coached').compile(),
};

/** What the id in a creation's reply stands for. */
const createdIds: Record<string, string> = {
  'POST /v1/products': 'productId',
  'POST /v1/events': 'eventId',
  'POST /v1/menus': 'menuId',
  'POST /v1/items': 'itemId',
  'POST /v1/game': 'gameId',
  'POST /v1/workshop_games': 'gameId',
  'POST /v1/demo_games': 'gameId',
  'POST /v1/games/:gameId/duplicate': 'gameId',
  'POST /v1/game_files': 'gameId',
  'POST /v1/users': 'userId',
};

function subjectOf(db: Store, ids: Record<string, unknown>) {
  const gameId = gameIdOf(db, ids) ?? null;
  const known: Record<string, unknown> = { ...ids, gameId };
  const [name, lookup] = Object.entries(nameLookups).find(([name]) => known[name]) ?? [];
  const label = name && lookup && db.get(lookup, { id: Number(known[name]) })?.name;
  return { gameId, userId: Number(ids.userId) || null, label: label ?? null };
}

/** Runs a write and notes it in the same transaction: who, which call, on what. Never what was sent. */
export function recorded<T>({ db, clock }: Services, { actorId, route, creates, ids }: StaffWrite, job: () => T): T {
  // Read first, since the write may delete it.
  const before = subjectOf(db, ids);
  const outcome = job();
  const createdId = createdIds[route];
  // A single user is created as a batch of one.
  const [created] = [outcome].flat() as ({ id?: number } | undefined)[];
  const subject = createdId ? subjectOf(db, { [createdId]: created?.id }) : before;
  const entry = { ...subject, actorId, route, created: flag(creates), createdAt: clock.now() };
  const id = db.insert(query.insertInto('staffLog').values(entry));
  if (id > keptStaffActions) db.run(query.deleteFrom('staffLog').where('id', '<=', id - keptStaffActions));
  return outcome;
}
