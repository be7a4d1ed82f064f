import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Avatar } from '../kit/avatar';
import { sessions, switchAccount } from '../session/sessions';
import { useValue } from '../state/state';

/** One button for each player who is signed in on this phone. */
export function SavedAccounts({ except, className }: { except?: number; className: string }): ReactNode {
  const { t } = useTranslation('common');
  const navigate = useNavigate();
  function continueAs(userId: number): void {
    switchAccount(userId);
    void navigate('/app');
  }
  return useValue(sessions)
    .saved.filter(({ user }) => user.id !== except)
    .map(({ user }) => (
      <button key={user.id} type="button" className={className} onClick={() => continueAs(user.id)}>
        <Avatar person={user} size={28} />
        <span className="grow">{t('continueAs', { name: user.displayName })}</span>
      </button>
    ));
}
