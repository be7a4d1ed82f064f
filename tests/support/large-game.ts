import type { Level } from '@shared/domain/settings';
import type { BotKind } from '@engine/bots/decide';
import { openStore } from '@server/db/open';
import { query } from '@server/db/query';
import type { Store } from '@server/db/store';
import { createUser } from '@server/records/users';
import { createOwner, type Actor, type Addresses } from './class';

/** Writes to a running host's store, for what would take thousands of calls or has none, such as fixing a seed. */
export async function editStore<T>({ dataDir }: { dataDir: string }, job: (db: Store) => T) {
  const db = openStore(dataDir);
  try {
    return await db.write(() => job(db));
  } finally {
    db.close();
  }
}

export const fixSeed = (db: Store, gameId: number) =>
  db.run(query.updateTable('games').set({ seed: 7 }).where('id', '=', gameId));

interface LargeGameOptions {
  companies?: number;
  quarters?: number;
  /** How many of the quarters to close. */
  closed?: number;
  level?: Level;
  /** Dealt to the companies in turn. */
  bots?: BotKind[];
  /** Shipped events by the quarter that they strike in. */
  events?: Record<number, string>;
  coach?: Actor;
}

export const everyStyle: BotKind[] = ['low-cost', 'premium', 'innovator', 'responsible', 'easy', 'medium', 'starter'];
const places = ['Atlas', 'Byrsa', 'Carthage', 'Djerba', 'El Jem', 'Fernana', 'Gabès', 'قرقنة'];
const nameOf = (index: number) =>
  places[index % places.length]! + (index < places.length ? '' : ` ${Math.floor(index / places.length) + 1}`);

function seatBots(db: Store, gameId: number, { companies = 200, bots = everyStyle }: LargeGameOptions, closed: number) {
  for (let index = 0; index < companies; index++) {
    const number = index + 1;
    const company = { gameId, number, name: nameOf(index), bot: bots[index % bots.length]!, firstQuarter: 1 };
    const companyId = db.insert(query.insertInto('companies').values({ ...company, nameApproved: 1 }));
    const account = { username: `game${gameId}.player${number}`, displayName: `Player ${number}` };
    const userId = createUser(db, Date, { ...account, role: 'ROLE_USER' }).id;
    db.run(query.insertInto('seats').values({ gameId, userId, companyId }));
    for (let quarter = 1; quarter <= closed; quarter++) {
      if ((number + quarter) % 5)
        db.run(query.insertInto('attendance').values({ gameId, quarter, userId, present: 1 }));
    }
  }
}

export function planEvents(db: Store, gameId: number, events: Record<number, string>) {
  for (const [quarter, key] of Object.entries(events)) {
    const eventId = db.get(query.selectFrom('events').select('id').where('key', '=', key))!.id;
    db.run(query.insertInto('eventGames').values({ gameId, eventId, quarter: Number(quarter), announced: 0 }));
  }
}

/**
 * A game that bots play through the real host, by default 200 companies over 40 quarters.
 * Each company has one seated player, who attends four quarters in five and cannot sign in.
 */
export async function playLargeGame(host: Addresses & { dataDir: string }, options: LargeGameOptions = {}) {
  const { quarters = 40, closed = quarters, level = 3, events = {} } = options;
  const coach = options.coach ?? (await createOwner(host));
  const body = { name: 'Large class', product: 1, quarterCount: quarters, level };
  const gameId = (await coach.api('POST /v1/game', { body })).id;
  await editStore(host, (db) => {
    fixSeed(db, gameId);
    seatBots(db, gameId, options, closed);
    planEvents(db, gameId, events);
  });
  await coach.api('POST /v1/rounds/pass0/:gameId', { gameId });
  for (let left = closed; left > 0; left--) await coach.api('POST /v1/rounds/pass/:gameId', { gameId });
  return { coach, gameId };
}
