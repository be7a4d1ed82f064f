import { limits } from '@shared/domain/limits';
import { createStoredState } from '../state/stored-state';

/** One for each account that has signed in here. They open nothing, and so outlive signing out. */
export const deviceTokens = createStoredState<string[]>('deviceTokens', []);

export function rememberDevice(token: string): void {
  const others = deviceTokens.get().filter((known) => known !== token);
  deviceTokens.set([...others, token].slice(-limits.knownAccountsPerDevice));
}
