import { createHmac, createSecretKey, randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import jwt from 'jsonwebtoken';
import type { Listener } from '@shared/api/access';
import { ApiError } from '@shared/api/errors';
import { isStaff } from '@shared/domain/roles';
import { named, query } from '../db/query';
import type { Store } from '../db/store';
import type { Row } from '../db/tables';
import { readSetting, writeSetting } from '../records/settings';
import type { Clock } from '../system/clock';
import { refuseIdleSession } from './idle-sessions';

export type Caller = Pick<Row<'users'>, 'id' | 'role' | 'displayName' | 'tokenVersion'> & { sessionId?: string };
type Claims = Pick<Caller, 'id' | 'tokenVersion' | 'sessionId'>;

export interface Tokens {
  sign(claims: Claims): string;
  /** Marks the devices that have signed in to an account since its password last changed. */
  deviceToken(claims: Claims): string;
  authenticate(token: string | undefined, listener: Listener): Caller;
}

const lifetimeSeconds = 60 * 60;
const rememberedTokens = 10_000;

const callerQuery = query
  .selectFrom('users')
  .select(['id', 'role', 'displayName', 'tokenVersion'])
  .where('id', '=', named('id'))
  .where('tokenVersion', '=', named('tokenVersion'))
  .where('enabled', '=', 1)
  .compile();

/** The role comes from the store on every call, so a change to the account takes effect at once. */
export function currentCaller(db: Store, { id, tokenVersion, sessionId }: Claims): Caller {
  const caller = db.get(callerQuery, { id, tokenVersion });
  if (!caller) throw new ApiError('signed-out');
  return { sessionId, ...caller };
}

export function refuseStaffOutsideConsole({ role }: Pick<Caller, 'role'>, listener: Listener): void {
  if (listener === 'players' && isStaff(role)) throw new ApiError('staff-use-console');
}

export async function loadTokens(db: Store, clock: Clock): Promise<Tokens> {
  const stored = readSetting(db, 'signingKey');
  const secret = stored ?? randomBytes(32).toString('base64');
  if (!stored) await db.write(() => writeSetting(db, 'signingKey', secret));
  const key = createSecretKey(secret, 'base64');
  const seconds = (): number => Math.floor(clock.now() / 1000);

  // A phone sends the same token with every save. Its signature is checked once, its expiry each time.
  const verified = new Map<string, Claims & { exp: number }>();

  function verify(token: string): Claims {
    let claims = verified.get(token);
    if (!claims) {
      try {
        claims = jwt.verify(token, key, { algorithms: ['HS256'], ignoreExpiration: true }) as Claims & { exp: number };
      } catch {
        throw new ApiError('signed-out');
      }
      if (verified.size === rememberedTokens) verified.clear();
      verified.set(token, claims);
    }
    if (claims.exp <= seconds()) throw new ApiError('signed-out');
    return claims;
  }

  return {
    sign: ({ id, tokenVersion, sessionId }) =>
      jwt.sign({ id, tokenVersion, sessionId, iat: seconds() }, key, { expiresIn: lifetimeSeconds }),
    deviceToken: ({ id, tokenVersion }) =>
      createHmac('sha256', key).update(`device ${id} ${tokenVersion}`).digest('base64url'),
    authenticate(token, listener) {
      const caller = currentCaller(db, verify(token ?? ''));
      refuseStaffOutsideConsole(caller, listener);
      refuseIdleSession({ db, clock }, caller);
      return caller;
    },
  };
}

export const bearerToken = ({ headers }: IncomingMessage): string | undefined =>
  headers.authorization?.replace(/^Bearer /i, '');

/** For a call that needs no token, but is counted apart if it has a good one. */
export function signedInId(call: {
  tokens: Tokens;
  token: string | undefined;
  listener: Listener;
}): number | undefined {
  try {
    return call.token ? call.tokens.authenticate(call.token, call.listener).id : undefined;
  } catch {
    return undefined;
  }
}
