import type { Session } from '@shared/api/schemas/user';
import { isStaff } from '@shared/domain/roles';
import { endedIdle } from './activity';
import { consoleMode } from './mode';
import { unkeptRecoveryCode } from './recovery-code';
import { sessions, signIn } from './sessions';
import { endSession } from './sign-out';

/** From a public page. Players may share a phone, but staff take the console over from whoever had it. */
export function enter({ recoveryCode, ...session }: Session & { recoveryCode?: string }): void {
  if (isStaff(session.user.role.name)) {
    sessions.get().saved.forEach(endSession);
    consoleMode.set('coach');
  }
  endedIdle.set(false);
  signIn(session);
  if (recoveryCode) unkeptRecoveryCode.set({ userId: session.user.id, code: recoveryCode });
}
