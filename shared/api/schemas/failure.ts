import * as z from 'zod';
import { errorStatuses, type CommonErrorCode, type ErrorBody } from '../errors';
import { textValues } from './basics';
import { schemaOf } from './exact';

export const errorCode = z.union([
  z.enum(Object.keys(errorStatuses) as CommonErrorCode[]),
  z.templateLiteral([z.string(), '.', z.string()]),
]);

/** The reply to any call that is refused. */
export const failure = schemaOf<ErrorBody>()(
  z.object({ status: z.int(), code: errorCode, message: z.string(), details: textValues }),
);
