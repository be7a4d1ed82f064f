import type { learningEndpoints } from '@shared/api/endpoints/learning';
import type { Handlers } from '../../http/handler';
import { itemViews, menus } from '../../records/items';

export const learningHandlers: Handlers<typeof learningEndpoints> = {
  'GET /v1/menus': ({ db }) => db.all(menus),
  'GET /v1/items': ({ db }) => itemViews(db),
};
