import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { isAvatar, isInAlbum, refuseUnknownUpload } from '../../records/media';

/**
 * Accepts an avatar, a picture of the user's own or one of the academy's.
 * One that staff uploaded for somebody moves to that person's album, and so is erased with them.
 */
export function adoptPicture(db: Store, image: string, userId: number, callerId: number): void {
  if (isAvatar(image) || isInAlbum(db, userId, image)) return;
  if (!isInAlbum(db, callerId, image)) return refuseUnknownUpload(db, 'image', image, 'picture');
  db.run(query.updateTable('media').set({ userId }).where('address', '=', image));
  db.run(query.updateTable('users').set({ image: null }).where('id', '=', callerId).where('image', '=', image));
}
