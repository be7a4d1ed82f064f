import type { catalogueEndpoints } from '@shared/api/endpoints/catalogue';
import { query } from '../../db/query';
import type { Handlers } from '../../http/handler';

export const catalogueHandlers: Handlers<typeof catalogueEndpoints> = {
  'GET /v1/products': ({ db }) => db.all(query.selectFrom('products').selectAll().where('archived', '=', 0)),
  'GET /v1/events': ({ db }) => db.all(query.selectFrom('events').selectAll().where('archived', '=', 0)),
};
