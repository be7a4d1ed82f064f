import { ApiError } from '@shared/api/errors';

export function found<T>(record: T | undefined): T {
  if (record === undefined) throw new ApiError('not-found');
  return record;
}
