import type { IncomingMessage, ServerResponse } from 'node:http';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { ConnectionLimits } from '@shared/domain/limits';
import { tooManyAttempts } from '../auth/throttle';
import { bearerToken, signedInId } from '../auth/tokens';
import type { Services } from './services';

/** Each rejects a call that is past its allowance. */
export interface CallLimit {
  request(request: IncomingMessage, response: ServerResponse): Promise<unknown>;
  /** For a call that comes on a socket. */
  account(userId: number): Promise<unknown>;
}

/** Whoever is signed in has an allowance of their own, so that a class behind one address shares only its way in. */
export function limitCalls({ tokens, clientAddress }: Services, limits: ConnectionLimits): CallLimit {
  const perAccount = new RateLimiterMemory({ points: limits.callsPerAccount, duration: 60 });
  const perAddress = new RateLimiterMemory({ points: limits.callsPerAddress, duration: 60 });
  return {
    request(request, response) {
      const userId = signedInId({ tokens, token: bearerToken(request), listener: 'players' });
      return (userId ? perAccount.consume(userId) : perAddress.consume(clientAddress(request))).catch(
        (spent: RateLimiterRes) => {
          response.setHeader('retry-after', Math.ceil(spent.msBeforeNext / 1000));
          tooManyAttempts(spent);
        },
      );
    },
    account: (userId) => perAccount.consume(userId).catch(tooManyAttempts),
  };
}
