import { randomInt } from 'node:crypto';
import type { Store } from '../db/store';
import { userBySignInName } from './users';

const longestStem = 10;

/** Short, and typeable on any keyboard: the first name in Latin letters where it has any, then digits. */
export function freeUsername(db: Store, displayName: string): string {
  const unaccented = displayName.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const stem = /[a-z]{2,}/.exec(unaccented)?.[0].slice(0, longestStem) ?? 'p';
  // One more digit after each clash, so even a thousand namesakes are placed in a few tries.
  for (let lowest = 10; ; lowest *= 10) {
    const username = `${stem}${randomInt(lowest, lowest * 10)}`;
    if (!userBySignInName(db, username)) return username;
  }
}
