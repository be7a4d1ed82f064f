import { createStoredState } from '../state/stored-state';
import { activeSession, sessions } from './sessions';

/** The host answers a recovery code once. It waits here, through a reload, until its owner says that they have kept it. */
export const unkeptRecoveryCode = createStoredState<{ userId: number; code: string } | null>(
  'recoveryCode',
  null,
  'sessionStorage',
);

export const recoveryCodePath = '/app/user/recovery-code';

function forgetOthersCode(): void {
  const unkept = unkeptRecoveryCode.get();
  if (unkept && unkept.userId !== activeSession()?.user.id) unkeptRecoveryCode.set(null);
}
forgetOthersCode();
sessions.subscribe(forgetOthersCode);
