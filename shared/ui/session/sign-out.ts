import type { Session } from '@shared/api/schemas/user';
import { isStaff } from '@shared/domain/roles';
import { tokenlessApi } from '../data/api';
import { createState } from '../state/state';
import { leaveGame } from './current-game';
import { consoleMode } from './mode';
import { activeSession, forgetSession, sessions } from './sessions';

/** After a deliberate sign-out the next person starts afresh, and is not led back to the page that was open. */
export const leftOnPurpose = createState(false);

export function endSession({ user, refresh_token }: Session): void {
  forgetSession(user.id);
  // The device has forgotten the tokens, so signing out holds even when the host is out of reach.
  tokenlessApi('POST /logout', { body: { refresh_token } }).catch(() => undefined);
}

/** A player leaves the other players of a shared phone signed in. Staff leave nobody signed in on the console. */
export function signOut(): void {
  const session = activeSession();
  if (!session) return;
  leftOnPurpose.set(true);
  leaveGame();
  consoleMode.set('coach');
  (isStaff(session.user.role.name) ? sessions.get().saved : [session]).forEach(endSession);
}
