import { ApiError } from '@shared/api/errors';
import type { NewGame } from '@shared/api/schemas/game';
import { quarterCount, workshops, type WorkshopKey } from '@shared/domain/workshops';
import { flag } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Services } from '../../http/services';
import { scenarioOf } from '../../records/game-scenarios';
import { adminIdsOf, changeGame, gameRow } from '../../records/games';
import { startMarksAfresh } from '../../records/marks';
import { createGame } from './create-game';

function shippedId(db: Store, table: 'products' | 'events', key: string): number {
  const row = db.get(query.selectFrom(table).select('id').where('shippedAs', '=', key).where('archived', '=', 0));
  if (!row) throw new ApiError('setup.workshop-incomplete');
  return row.id;
}

export function createWorkshopGame(services: Services, workshop: WorkshopKey, form: Omit<NewGame, 'product'>): number {
  const { db } = services;
  const { product, level, events } = workshops[workshop];
  const gameId = createGame(services, {
    product: shippedId(db, 'products', product),
    level,
    quarterCount: quarterCount(workshops[workshop]),
    ...form,
  });
  changeGame(db, gameId, { workshop });
  for (const { key, quarter, announced } of events) {
    const link = { gameId, eventId: shippedId(db, 'events', key), quarter, announced: flag(announced) };
    db.run(query.insertInto('eventGames').values(link));
  }
  return gameId;
}

/** The same scenario for another class: new luck and a new code, no companies and no schedule. */
export function duplicateGame(services: Services, originalId: number, name: string, callerId: number): number {
  const { db } = services;
  const original = gameRow(db, originalId);
  const { description, quarterCount, maxLevel, level, currency, language, criteria, workshop, passWhenReady } =
    original;
  const form = {
    ...{ name, description, quarterCount, maxLevel, level, currency, language },
    private: original.private === 1,
    showsEstimate: original.showsEstimate === 1,
    product: original.productId,
    admins: [callerId, ...adminIdsOf(db, originalId)],
  };
  const gameId = createGame(services, form, scenarioOf(db, originalId));
  changeGame(db, gameId, { criteria, workshop, passWhenReady });
  startMarksAfresh(db, gameId, originalId);
  const links = query
    .selectFrom('eventGames')
    .select(['eventId', 'quarter', 'announced'])
    .where('gameId', '=', originalId);
  for (const link of db.all(links.where('quarter', 'is not', null))) {
    db.run(query.insertInto('eventGames').values({ ...link, gameId }));
  }
  return gameId;
}
