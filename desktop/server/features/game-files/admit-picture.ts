import { mediaLimits } from '@shared/domain/media';
import { query } from '../../db/query';
import { isAvatar, newAddress } from '../../records/media';
import { makeRoomFor } from '../media/room-for';
import type { Arrival } from './arrival';

/** Stores a picture of the file's under a new address, which it answers. An avatar needs no storing. */
export function admitPicture(arrival: Arrival, address: string | null, userId: number | null): string | null {
  const { db, clock, carried } = arrival;
  if (address === null || isAvatar(address)) return address;
  const pictures = query.selectFrom('media').select(['name', 'contentType', 'bytes']);
  const picture = carried.get(pictures.where('address', '=', address));
  if (!picture || !/^image\/(a?png|jpeg|webp|gif)$/.test(picture.contentType)) return null;
  const size = picture.bytes.length;
  if (size > mediaLimits.pictureBytes) return null;
  makeRoomFor(arrival, size, userId);
  const row = { ...picture, size, userId, address: newAddress(), createdAt: clock.now() };
  db.run(query.insertInto('media').values(row));
  return row.address;
}
