import { isStaff } from '@shared/domain/roles';
import { useValue } from '../state/state';
import { createStoredState } from '../state/stored-state';
import { useCurrentGame } from './current-game';
import { useOptionalUser } from './sessions';

export type ConsoleMode = 'coach' | 'super-admin';
/** Selects the menu and the landing page. The server enforces roles whatever the mode. */
export type Mode = ConsoleMode | 'player' | 'game';

/** Kept for this window only, so that the console always opens in coach mode. */
export const consoleMode = createStoredState<ConsoleMode>('consoleMode', 'coach', 'sessionStorage');

export function useMode(): Mode {
  const role = useOptionalUser()?.role.name ?? 'ROLE_USER';
  const chosen = useValue(consoleMode);
  const gameId = useCurrentGame();
  if (isStaff(role)) return role === 'ROLE_SUPER_ADMIN' ? chosen : 'coach';
  return gameId === undefined ? 'player' : 'game';
}

export const landingPaths: Record<Mode, string> = {
  player: '/app/user/games',
  game: '/app/user/joined-game',
  coach: '/app/admin/games',
  'super-admin': '/app/super_admin/users',
};
