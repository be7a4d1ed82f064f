import type { ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { ApiError, errorText, type ErrorBody } from '@shared/api/errors';
import { limits } from '@shared/domain/limits';
import { translatorFor } from '@shared/i18n/translator';
import { isUnwritable } from '../db/driver';
import { sendJson } from './replies';

/** What a client is told of any error. */
export const asRefusal = (error: unknown): ApiError =>
  error instanceof ApiError ? error : new ApiError(isUnwritable(error) ? 'store-unwritable' : 'server-error');

function refusalFor(error: unknown, log: Logger): ApiError {
  if (error instanceof ApiError) return error;
  // Express's own word for a path that it cannot decode or a file that it will not serve.
  if (Number((error as { status?: unknown } | null)?.status) < 500) return new ApiError('not-found');
  log.error(error);
  return asRefusal(error);
}

// Refusals come in floods, and a translator is slow to make.
const translators = new Map<string, ReturnType<typeof translatorFor>>();

async function bodyOf({ status, code, details }: ApiError): Promise<ErrorBody> {
  const [subject, key] = errorText(code);
  const translator = translators.get(subject) ?? translatorFor('en', [subject, 'errors']);
  translators.set(subject, translator);
  const translate = await translator;
  const problem = details.problem && translate(`errors:form.${details.problem}`, { replace: limits });
  const megabytes = code === 'too-large' && { limit: Number(details.limit) / 2 ** 20 };
  const message = translate(`${subject}:${key}`, { replace: { ...details, ...megabytes, problem } });
  return { status, code, message: details.choices ? `${message} (${details.choices})` : message, details };
}

export const failureBody = (log: Logger, error: unknown): Promise<ErrorBody> => bodyOf(refusalFor(error, log));

export function answerFailure(log: Logger, response: ServerResponse, error: unknown): void {
  failureBody(log, error)
    .then((body) => sendJson(response, body.status, body))
    .catch(() => response.destroy());
}
