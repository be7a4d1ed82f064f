import type { learningEndpoints } from '@shared/api/endpoints/learning';
import type { Item, Menu } from '@shared/api/schemas/learning';
import { found } from '../../db/found';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Handlers } from '../../http/handler';

const allMenus = (db: Store): Menu[] => db.all(query.selectFrom('menus').selectAll().orderBy('id'));

function allItems(db: Store): Item[] {
  const menus = new Map(allMenus(db).map((menu) => [menu.id, menu]));
  return db
    .all(query.selectFrom('items').selectAll().orderBy('id'))
    .map(({ menuId, ...item }) => ({ ...item, menu: found(menus.get(menuId)) }));
}

export const learningHandlers: Handlers<typeof learningEndpoints> = {
  'GET /v1/menus': ({ db }) => allMenus(db),
  'GET /v1/items': ({ db }) => allItems(db),
};
