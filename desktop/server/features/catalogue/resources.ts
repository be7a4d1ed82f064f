import { ApiError } from '@shared/api/errors';
import type { ItemForm } from '@shared/api/schemas/catalogue-forms';
import type { Menu } from '@shared/api/schemas/learning';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { menus } from '../../records/items';
import { refuseUnknownUpload } from '../../records/media';

export function refuseUnknownReferences(db: Store, { menu, image, file }: Partial<ItemForm>): void {
  if (menu && !db.get(menus.where('id', '=', menu))) {
    throw new ApiError('invalid-input', { field: 'menu', problem: 'invalid' });
  }
  refuseUnknownUpload(db, 'image', image, 'picture');
  refuseUnknownUpload(db, 'file', file, 'any');
}

export function deleteMenu(db: Store, { id }: Menu): void {
  const items = db.all(query.selectFrom('items').select('id').where('menuId', '=', id));
  if (items.length > 0) throw new ApiError('office.menu-not-empty', { number: items.length });
  db.run(query.deleteFrom('menus').where('id', '=', id));
}
