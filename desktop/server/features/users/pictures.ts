import { ApiError } from '@shared/api/errors';
import type { Store } from '../../db/store';

export function refuseForeignPicture(_db: Store, image: string, _ownerIds: number[]): void {
  if (!/^avatar:\d$/.test(image)) throw new ApiError('invalid-input', { field: 'image', problem: 'invalid' });
}
