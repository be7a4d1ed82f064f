import { shippedEvents, shippedProducts, type ShippedEventKey } from '@shared/domain/catalogue';
import { translatorFor } from '@shared/i18n/translator';
import { flag } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { readSetting, writeSetting } from '../../records/settings';

/** Scripts and game files know a record by its stored words, which therefore stay as they were first released. */
const releasedWording: Partial<Record<ShippedEventKey, { name?: string; description?: string }>> = {
  tax: {
    description:
      'L’impôt sur les sociétés, dû dans toute partie. Son impact modifie en proportion le taux de 20\u00a0%.',
  },
  weakDinar: { name: 'Baisse du dinar' },
};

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
    ...releasedWording[event.key],
    builtIn: flag(event.key === 'tax'),
  }));
  await db.write(() => {
    db.run(query.insertInto('products').values(products));
    db.run(query.insertInto('events').values(events));
    writeSetting(db, 'catalogueShipped', true);
  });
}
