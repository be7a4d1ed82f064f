import { hash, randomBytes, randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Listener } from '@shared/api/access';
import { ApiError } from '@shared/api/errors';
import type { Session } from '@shared/api/schemas/user';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import type { Services } from '../../services';
import { userRow, userView } from '../users/user-rows';
import { refuseStaffOutsideConsole } from './tokens';

type Entrance = Services & { listener: Listener };

// Long enough for a weekly course to get through a holiday.
const refreshLifetimeMs = 90 * 24 * 60 * 60_000;
// A reply lost on bad Wi-Fi leaves the phone holding the previous token.
const graceMs = 60_000;

const digest = (refreshToken: string): string => hash('sha256', refreshToken);

const heldToken = (db: Store, refreshToken: string): Row<'refreshTokens'> | undefined =>
  db.get(query.selectFrom('refreshTokens').selectAll().where('hash', '=', digest(refreshToken)));

export function openSession(call: Entrance, user: Row<'users'>, sessionId: string = randomUUID()): Session {
  const { db, clock, tokens, listener } = call;
  refuseStaffOutsideConsole(user, listener);
  if (!user.enabled) throw new ApiError('account-inactive');
  const refreshToken = randomBytes(32).toString('base64url');
  const expiresAt = clock.now() + refreshLifetimeMs;
  db.run(query.deleteFrom('refreshTokens').where('userId', '=', user.id).where('expiresAt', '<=', clock.now()));
  db.run(
    query.insertInto('refreshTokens').values({ hash: digest(refreshToken), userId: user.id, sessionId, expiresAt }),
  );
  return {
    token: tokens.sign(user),
    refresh_token: refreshToken,
    data: { id: user.id, roles: [user.role] },
    user: userView(user),
  };
}

export function refreshSession(call: Entrance, refreshToken: string): Session {
  const { db, clock } = call;
  const held = heldToken(db, refreshToken);
  if (!held || held.expiresAt <= clock.now()) throw new ApiError('signed-out');
  const expiresAt = Math.min(held.expiresAt, clock.now() + graceMs);
  db.run(query.updateTable('refreshTokens').set({ expiresAt }).where('hash', '=', held.hash));
  return openSession(call, userRow(db, held.userId), held.sessionId);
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
  services.db.run(query.updateTable('users').set({ passwordHash }).where('id', '=', userId));
  signOutEverywhere(services, userId);
}
