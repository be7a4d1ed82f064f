import { createApi, type Api } from '@shared/api/client';
import { ApiError } from '@shared/api/errors';
import { endedIdle, idleSecondsAt } from '../session/activity';
import { forgetSession, sessionOf, sessions, updateSession } from '../session/sessions';

export const tokenlessApi = createApi('');

async function tradeRefreshToken(userId: number): Promise<boolean> {
  const session = sessionOf(userId);
  if (!session) return false;
  try {
    updateSession(
      userId,
      await tokenlessApi('POST /token/refresh', { body: { refresh_token: session.refresh_token } }),
    );
    return true;
  } catch (error) {
    // Only a refusal ends a session: bad Wi-Fi does not.
    if (!(error instanceof ApiError) || ![401, 403].includes(error.status)) throw error;
    // A change of password ends the old session while it hands over a new one.
    if (sessionOf(userId)?.refresh_token !== session.refresh_token) return sessionOf(userId) !== undefined;
    endedIdle.set('idleHours' in error.details);
    forgetSession(userId);
    return false;
  }
}

const refreshes = new Map<number, Promise<boolean>>();

/** Refresh tokens rotate, so calls that are refused together share one trade. */
export function refreshSession(userId: number): Promise<boolean> {
  const refresh = refreshes.get(userId) ?? tradeRefreshToken(userId).finally(() => refreshes.delete(userId));
  refreshes.set(userId, refresh);
  return refresh;
}

export const apiOf = (userId: number): Api =>
  createApi('', {
    token: () => sessionOf(userId)?.token,
    refresh: () => refreshSession(userId),
    idleSeconds: idleSecondsAt,
  });

/** A call stays with the account that made it, even if the phone changes hands before it is retried. */
export const api: Api = (route, ...input) => {
  const userId = sessions.get().activeId;
  return (userId === null ? tokenlessApi : apiOf(userId))(route, ...input);
};
