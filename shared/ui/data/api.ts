import { createApi, type Api } from '@shared/api/client';
import { ApiError } from '@shared/api/errors';
import type { Session } from '@shared/api/schemas/user';
import { endedIdle, idleSecondsAt } from '../session/activity';
import { forgetSession, lapsedSession, sessionOf, sessions, signIn, updateSession } from '../session/sessions';

export const tokenlessApi = createApi('');

const reviveEveryMs = 3000;

// Only a refusal ends a session: bad Wi-Fi does not.
const isRefusal = (error: unknown): error is ApiError => error instanceof ApiError && [401, 403].includes(error.status);

const renewed = ({ refresh_token }: Session): Promise<Session> =>
  tokenlessApi('POST /token/refresh', { body: { refresh_token } });

/** Many players know no password, so a clock that was wrong for a while must not leave them signed out. */
export async function reviveLapsedSession(): Promise<void> {
  const lapsed = lapsedSession.get();
  if (!lapsed || sessions.get().activeId !== null) return;
  try {
    const session = await renewed(lapsed);
    if (sessions.get().activeId === null) signIn(session);
  } catch (error) {
    if (isRefusal(error) && !error.details.lapsed) lapsedSession.set(null);
    else setTimeout(reviveLapsedSession, reviveEveryMs);
  }
}

async function tradeRefreshToken(userId: number): Promise<boolean> {
  const session = sessionOf(userId);
  if (!session) return false;
  try {
    updateSession(userId, await renewed(session));
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // A change of password ends the old session while it hands over a new one.
    if (sessionOf(userId)?.refresh_token !== session.refresh_token) return sessionOf(userId) !== undefined;
    endedIdle.set('idleHours' in error.details);
    if (error.details.lapsed && userId === sessions.get().activeId) {
      lapsedSession.set(session);
      setTimeout(reviveLapsedSession, reviveEveryMs);
    }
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
