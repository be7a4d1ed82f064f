import { ApiError } from '@shared/api/errors';

/** For a record that the caller named, and that may well not exist. */
export function found<T>(record: T | undefined): T {
  if (record === undefined) throw new ApiError('not-found');
  return record;
}

/** For what the code or the store guarantees. Its absence is a bug, which is logged and answered with a 500. */
export function certain<T>(value: T | null | undefined): T {
  if (value == null) throw new Error('A value that must exist is missing');
  return value;
}
