import { SegmentedControl } from '@blueprintjs/core';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Session } from '@shared/api/schemas/user';
import { LoginForm } from '@shared/ui/auth/login-form';
import { Modal } from '@shared/ui/kit/modal';
import { consoleMode, landingPaths, useMode, type ConsoleMode } from '@shared/ui/session/mode';
import { sessions, signIn, switchAccount, useUser } from '@shared/ui/session/sessions';
import { endSession } from '@shared/ui/session/sign-out';

/** If a super administrator signed in over a coach, ends their session and gives the console back to the coach. */
function returnToCoach(): void {
  const { saved, activeId } = sessions.get();
  const coach = saved.find(({ user }) => user.id !== activeId);
  if (!coach) return;
  switchAccount(coach.user.id);
  saved.filter((session) => session !== coach).forEach(endSession);
}

export function RoleSwitch(): ReactElement {
  const { t } = useTranslation('auth');
  const navigate = useNavigate();
  const mode = useMode();
  const isSuperAdmin = useUser().role.name === 'ROLE_SUPER_ADMIN';
  const [asking, setAsking] = useState(false);

  // A console that was closed in super-admin mode reopens in coach mode, and must not keep the borrowed rights.
  useEffect(() => {
    if (isSuperAdmin && consoleMode.get() === 'coach') returnToCoach();
  }, [isSuperAdmin, mode]);

  function enter(chosen: ConsoleMode): void {
    consoleMode.set(chosen);
    void navigate(landingPaths[chosen]);
  }

  function choose(chosen: string): void {
    if (chosen === mode) return;
    if (isSuperAdmin) enter(chosen as ConsoleMode);
    else setAsking(true);
  }

  function borrow(session: Session): void {
    enter('super-admin');
    signIn(session);
  }

  const options = [
    { value: 'coach', label: t('common:roleNames.ROLE_ADMIN') },
    { value: 'super-admin', label: t('switch.superAdmin') },
  ];
  return (
    <>
      <SegmentedControl
        size="small"
        aria-label={t('switch.label')}
        options={options}
        value={mode}
        onValueChange={choose}
      />
      <Modal isOpen={asking} title={t('switch.title')} onClose={() => setAsking(false)}>
        <p className="muted">{t('switch.text')}</p>
        <LoginForm
          onSession={borrow}
          objection={({ role }) => (role.name === 'ROLE_SUPER_ADMIN' ? undefined : t('switch.refused'))}
        />
      </Modal>
    </>
  );
}
