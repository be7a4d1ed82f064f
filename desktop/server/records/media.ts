import { randomBytes } from 'node:crypto';
import type { MediaObject } from '@shared/api/endpoints/media';
import { ApiError } from '@shared/api/errors';
import { query } from '../db/query';
import type { Store } from '../db/store';

const mediaObjects = query.selectFrom('media').select(['id', 'address as @id', 'name', 'contentType', 'size']);

export const addressOf = (key: string): string => `/api/v1/media_objects/${key}`;

export const newAddress = (): string => addressOf(randomBytes(16).toString('hex'));

/** A picture that the clients draw themselves, and that is stored nowhere. */
export const isAvatar = (image: string): boolean => /^avatar:\d$/.test(image);

export const isPicture = ({ contentType }: { contentType: string }): boolean => contentType.startsWith('image/');

/** Newest first. */
export const albumOf = (db: Store, userId: number): MediaObject[] =>
  db.all(mediaObjects.where('userId', '=', userId).orderBy('id', 'desc'));

export const isInAlbum = (db: Store, userId: number, address: string): boolean =>
  albumOf(db, userId).some((picture) => picture['@id'] === address);

/** For a record of the academy's, which must not hang on a picture that its owner may take back. */
export function refuseUnknownUpload(
  db: Store,
  field: string,
  address: string | null | undefined,
  kind: 'picture' | 'any',
): void {
  if (!address) return;
  const upload = db.get(mediaObjects.where('address', '=', address).where('userId', 'is', null));
  if (!upload) throw new ApiError('media.unknown', { field }, 400);
  if (kind === 'picture' && !isPicture(upload)) throw new ApiError('media.not-a-picture', {}, 400);
}
