import { useTranslation } from 'react-i18next';
import { useConfirm } from '../kit/confirm';
import { useUser } from '../session/sessions';
import { signOut } from '../session/sign-out';

/** A player without an e-mail address joined by code and may know no password, so they are asked first. */
export function useLogOut(): () => void {
  const { t } = useTranslation('shell');
  const confirm = useConfirm();
  const { email, role, username } = useUser();
  if (email !== null || role.name !== 'ROLE_USER') return signOut;
  const question = {
    title: t('logOut.title'),
    content: t('logOut.text', { username }),
    confirmText: t('common:logOut'),
  };
  return () => void confirm(question).then((confirmed) => confirmed && signOut());
}
