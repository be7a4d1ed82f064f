import type { ErrorRequestHandler } from 'express';
import type { Logger } from 'pino';
import { ApiError, errorText, type ErrorBody } from '@shared/api/errors';
import { translatorFor } from '@shared/i18n/translator';
import { isUnwritable } from '../db/driver';
import { sendJson } from './pipeline';

function refusalFor(error: unknown, log: Logger): ApiError {
  if (error instanceof ApiError) return error;
  // Express's own word for a path that it cannot decode or a file that it will not serve.
  if (Number((error as { status?: unknown } | null)?.status) < 500) return new ApiError('not-found');
  log.error(error);
  return new ApiError(isUnwritable(error) ? 'store-unwritable' : 'server-error');
}

export const answerFailure =
  (log: Logger): ErrorRequestHandler =>
  async (error, _request, response, _next) => {
    const { status, code, details } = refusalFor(error, log);
    const [subject, key] = errorText(code);
    const translate = await translatorFor('en', [subject, 'errors']);
    const problem = details.problem && translate(`errors:form.${details.problem}`);
    const message = translate(`${subject}:${key}`, { replace: { ...details, problem } });
    if (response.headersSent) response.destroy();
    else sendJson(response, status, { status, code, message, details } satisfies ErrorBody);
  };
