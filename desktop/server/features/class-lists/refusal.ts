import { ApiError, type ErrorDetails } from '@shared/api/errors';

type Cause = 'empty' | 'unreadable' | 'no-names' | 'nobody' | 'open-quote' | 'too-many' | 'sheet-too-large';

export const notAList = (cause: Cause, details: ErrorDetails = {}): ApiError =>
  new ApiError(`class-lists.${cause}`, details, 422);
