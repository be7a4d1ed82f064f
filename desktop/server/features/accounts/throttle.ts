import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Listener } from '@shared/api/access';
import { ApiError } from '@shared/api/errors';

export interface Throttle {
  perTarget: RateLimiterMemory;
  perAddress: RateLimiterMemory;
}

/** Wrong guesses a minute. The ceiling per address is far above what a class behind one router mistypes. */
export const createThrottle = (): Throttle => ({
  perTarget: new RateLimiterMemory({ points: 10, duration: 60 }),
  perAddress: new RateLimiterMemory({ points: 300, duration: 60 }),
});

function refuse({ msBeforeNext }: RateLimiterRes): never {
  throw new ApiError('too-many-attempts', { seconds: Math.ceil(msBeforeNext / 1000) });
}

/**
 * Runs a guess at a secret; one that answers undefined was wrong, and only those count.
 * They count against the guesser's address, so that nobody can lock an account for its owner.
 * `target` is the account guessed at, if there is one.
 */
export async function guarded<T>(
  {
    throttle: { perTarget, perAddress },
    listener,
    address,
  }: { throttle: Throttle; listener: Listener; address: string },
  { purpose, target }: { purpose: string; target?: string },
  guess: () => T | undefined | Promise<T | undefined>,
): Promise<T | undefined> {
  const addressKey = `${listener} ${address} ${purpose}`;
  const targetKey = target === undefined ? undefined : `${addressKey} ${target}`;
  const misses = await perAddress.get(addressKey);
  if (misses?.remainingPoints === 0) refuse(misses);
  // Counted before the answer is known, or a burst of guesses would all get through.
  if (targetKey) await perTarget.consume(targetKey).catch(refuse);

  const outcome = await guess();
  if (outcome === undefined) await perAddress.penalty(addressKey);
  else if (targetKey) await perTarget.delete(targetKey);
  return outcome;
}
