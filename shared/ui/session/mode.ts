import { isStaff } from '@shared/domain/roles';
import { useValue } from '../state/state';
import { createStoredState } from '../state/stored-state';
import { currentGame, useCurrentGame } from './current-game';
import { activeSession } from './sessions';

export type ConsoleMode = 'coach' | 'super-admin';
/** Selects the menu and the landing page. The server enforces roles whatever the mode. */
export type Mode = ConsoleMode | 'player' | 'game';

/** Kept for this window only, so that the console always opens in coach mode. */
export const consoleMode = createStoredState<ConsoleMode>('consoleMode', 'coach', 'sessionStorage');

export function currentMode(): Mode {
  const role = activeSession()?.user.role.name ?? 'ROLE_USER';
  if (isStaff(role)) return role === 'ROLE_SUPER_ADMIN' ? consoleMode.get() : 'coach';
  return currentGame() === undefined ? 'player' : 'game';
}

export function useMode(): Mode {
  useValue(consoleMode);
  useCurrentGame();
  return currentMode();
}

export const landingPaths: Record<Mode, string> = {
  player: '/app/user/games',
  game: '/app/user/joined-game',
  coach: '/app/admin/games',
  'super-admin': '/app/super_admin/users',
};
