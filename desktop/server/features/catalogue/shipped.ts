import { shippedEvents, shippedProducts } from '@shared/domain/catalogue';
import { translatorFor } from '@shared/i18n/translator';
import { flag } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { readSetting, writeSetting } from '../settings/setting-rows';

/** Fills a new store, once: what the academy later deletes stays deleted. */
export async function shipCatalogue(db: Store): Promise<void> {
  if (readSetting(db, 'catalogueShipped')) return;
  // Screens translate by key. The stored names are what scripts see, and they know the tax as 'Impôt'.
  const translate = await translatorFor('fr', ['catalogue']);
  const worded = (path: string) => ({ name: translate(`${path}.name`), description: translate(`${path}.description`) });
  const products = shippedProducts.map((product) => ({
    ...product,
    shippedAs: product.key,
    ...worded(`products.${product.key}`),
  }));
  const events = shippedEvents.map((event) => ({
    ...event,
    shippedAs: event.key,
    ...worded(`events.${event.key}`),
    builtIn: flag(event.key === 'tax'),
  }));
  await db.write(() => {
    db.run(query.insertInto('products').values(products));
    db.run(query.insertInto('events').values(events));
    writeSetting(db, 'catalogueShipped', true);
  });
}
