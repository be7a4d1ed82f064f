import { hash, randomBytes, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Listener } from '@shared/api/access';
import { ApiError } from '@shared/api/errors';
import type { Session } from '@shared/api/schemas/user';
import { limits } from '@shared/domain/limits';
import { lastActiveAt, refuseIdleSession } from '../../auth/idle-sessions';
import { refuseStaffOutsideConsole } from '../../auth/tokens';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import type { Services } from '../../http/services';
import { changeUser, userRow, userView } from '../../records/users';
import { dayMs, minuteMs } from '../../system/clock';

type Entrance = Services & { listener: Listener };

// Long enough for a weekly course to get through a holiday.
const refreshLifetimeMs = 90 * dayMs;
// A reply lost on bad Wi-Fi leaves the phone holding the previous token.
const graceMs = minuteMs;

const digest = (refreshToken: string): string => hash('sha256', refreshToken);

const heldToken = (db: Store, refreshToken: string): Row<'refreshTokens'> | undefined =>
  db.get(query.selectFrom('refreshTokens').selectAll().where('hash', '=', digest(refreshToken)));

function goodToken(call: Entrance, refreshToken: string): Row<'refreshTokens'> & { user: Row<'users'> } {
  const held = heldToken(call.db, refreshToken);
  if (!held) throw new ApiError('signed-out');
  // The host's clock may be wrong, so the device is told that this token could be good again.
  if (held.expiresAt <= call.clock.now()) throw new ApiError('signed-out', { lapsed: 1 });
  const user = userRow(call.db, held.userId);
  refuseIdleSession(call, { ...user, sessionId: held.sessionId });
  return { ...held, user };
}

function sessionOf({ tokens }: Entrance, user: Row<'users'>, sessionId: string, refreshToken: string): Session {
  return {
    token: tokens.sign({ ...user, sessionId }),
    refresh_token: refreshToken,
    device_token: tokens.deviceToken(user),
    data: { id: user.id, roles: [user.role] },
    user: userView(user),
  };
}

export function openSession(call: Entrance, user: Row<'users'>, sessionId: string = randomUUID()): Session {
  const { db, clock, listener } = call;
  refuseStaffOutsideConsole(user, listener);
  if (!user.enabled) throw new ApiError('account-inactive');
  const refreshToken = randomBytes(32).toString('base64url');
  const expiresAt = clock.now() + refreshLifetimeMs;
  // Renewing a token is no sign that anybody is there.
  const activeAt = lastActiveAt(db, { ...user, sessionId }) ?? clock.now();
  const newest = query
    .selectFrom('refreshTokens')
    .select('hash')
    .where('userId', '=', user.id)
    .where('expiresAt', '>', clock.now())
    .orderBy('expiresAt', 'desc')
    .limit(limits.refreshTokensPerAccount - 1);
  db.run(query.deleteFrom('refreshTokens').where('userId', '=', user.id).where('hash', 'not in', newest));
  db.run(
    query
      .insertInto('refreshTokens')
      .values({ hash: digest(refreshToken), userId: user.id, sessionId, expiresAt, activeAt }),
  );
  return sessionOf(call, user, sessionId, refreshToken);
}

/** For an account as it was read before its password was checked, which takes long enough for it to change. */
export function openProvenSession(call: Entrance, proven: Row<'users'>): Session {
  const current = userRow(call.db, proven.id);
  if (current.passwordHash !== proven.passwordHash) throw new ApiError('wrong-credentials');
  return openSession(call, current);
}

export function refreshSession(call: Entrance, refreshToken: string): Session {
  const { db, clock } = call;
  const held = goodToken(call, refreshToken);
  const expiresAt = Math.min(held.expiresAt, clock.now() + graceMs);
  db.run(query.updateTable('refreshTokens').set({ expiresAt }).where('hash', '=', held.hash));
  return openSession(call, held.user, held.sessionId);
}

/** On a full disk the refresh token stays as it is, so that people can still read, and see why saves fail. */
export function prolongSession(call: Entrance, refreshToken: string): Session {
  const { user, sessionId } = goodToken(call, refreshToken);
  refuseStaffOutsideConsole(user, call.listener);
  return sessionOf(call, user, sessionId, refreshToken);
}

export function closeSession(db: Store, refreshToken: string): void {
  const held = heldToken(db, refreshToken);
  if (!held) return;
  db.run(query.deleteFrom('refreshTokens').where('userId', '=', held.userId).where('sessionId', '=', held.sessionId));
}

export function revokeTokens(db: Store, userId: number): void {
  db.run(
    query
      .updateTable('users')
      .set({ tokenVersion: sql`tokenVersion + 1` })
      .where('id', '=', userId),
  );
  db.run(query.deleteFrom('refreshTokens').where('userId', '=', userId));
}

/** After a change of password or role, or when the account is disabled. */
export function signOutEverywhere({ db, live }: Services, userId: number): void {
  revokeTokens(db, userId);
  live.disconnect(userId);
}

export function replacePassword(services: Services, userId: number, passwordHash: string | null): void {
  changeUser(services.db, userId, { passwordHash });
  signOutEverywhere(services, userId);
}
