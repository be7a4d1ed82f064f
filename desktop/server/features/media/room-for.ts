import { ApiError } from '@shared/api/errors';
import { mediaLimits } from '@shared/domain/media';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Services } from '../../http/services';
import { albumOf } from '../../records/media';
import { academyOf } from '../../records/settings';
import { dayMs } from '../../system/clock';

// Long enough for the form that uploaded it to be saved.
const unusedForMs = dayMs;

function dropUnused({ db, clock }: Services): void {
  const used = [
    academyOf(db),
    ...db.all(query.selectFrom('products').select('image')),
    ...db.all(query.selectFrom('items').select(['image', 'file'])),
    ...db.all(query.selectFrom('users').select('image').where('image', 'like', '/%')),
  ];
  const addresses = new Set(used.flatMap((record): unknown[] => Object.values(record)));
  const old = query.selectFrom('media').select(['id', 'address']).where('userId', 'is', null);
  for (const { id, address } of db.all(old.where('createdAt', '<', clock.now() - unusedForMs))) {
    if (!addresses.has(address)) db.run(query.deleteFrom('media').where('id', '=', id));
  }
}

function hasRoom(db: Store, size: number): boolean {
  const stored = db.get(query.selectFrom('media').select(({ fn }) => fn.sum<number | null>('size').as('total')));
  return (stored?.total ?? 0) + size <= mediaLimits.storeBytes;
}

/** Refuses an upload that its album or the store has no room for. */
export function makeRoomFor(services: Services, size: number, albumOwnerId: number | null): void {
  const { db } = services;
  if (albumOwnerId !== null && albumOf(db, albumOwnerId).length >= mediaLimits.albumPictures) {
    throw new ApiError('media.album-full', { limit: mediaLimits.albumPictures });
  }
  if (albumOwnerId !== null && hasRoom(db, size)) return;
  dropUnused(services);
  if (!hasRoom(db, size)) throw new ApiError('media.store-full');
}
