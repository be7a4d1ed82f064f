import { tokenlessApi } from '../data/api';
import { createState } from '../state/state';
import { leaveGame } from './current-game';
import { consoleMode } from './mode';
import { activeSession, forgetSession } from './sessions';

/** After a deliberate sign-out the next person starts afresh, and is not led back to the page that was open. */
export const leftOnPurpose = createState(false);

export function signOut(): void {
  const session = activeSession();
  if (!session) return;
  leftOnPurpose.set(true);
  leaveGame();
  consoleMode.set('coach');
  forgetSession(session.user.id);
  // The device has forgotten the tokens, so signing out holds even when the host is out of reach.
  tokenlessApi('POST /logout', { body: { refresh_token: session.refresh_token } }).catch(() => undefined);
}
