import { useTranslation } from 'react-i18next';
import { useOutbox } from '../decisions/account-outbox';
import { partingQuestion, useConfirm } from '../kit/confirm';
import { useUser } from '../session/sessions';
import { signOut } from '../session/sign-out';

/** Asks first when something could be lost. */
export function useLogOut(): () => void {
  const { t } = useTranslation('shell');
  const confirm = useConfirm();
  const outbox = useOutbox();
  const { email, role, username } = useUser();

  async function logOut(): Promise<void> {
    const parting = partingQuestion.get();
    if (parting && !(await confirm(parting))) return;
    const hasUnsent = outbox.unsent.get().length > 0;
    // A player without an e-mail address joined by code, and may know no password.
    const mayBeLockedOut = email === null && role.name === 'ROLE_USER';
    const warnings = [hasUnsent && t('logOut.unsent'), mayBeLockedOut && t('logOut.text', { username })].filter(
      Boolean,
    );
    const question = { title: t('logOut.title'), content: warnings.join(' '), confirmText: t('common:logOut') };
    if (warnings.length === 0 || (await confirm({ ...question, danger: hasUnsent }))) signOut();
  }

  return () => void logOut();
}
