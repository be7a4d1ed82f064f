import { GridViewIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useMatch, useNavigate } from 'react-router-dom';
import type { Session } from '@shared/api/schemas/user';
import { limits } from '@shared/domain/limits';
import { isStaff } from '@shared/domain/roles';
import { useAcademy } from '../data/use-academy';
import { LinkButton } from '../kit/link-button';
import { Loading } from '../kit/loading';
import { useClient } from '../routing/client';
import { lazyComponent } from '../routing/feature';
import { Widgets } from '../routing/widgets';
import { endedIdle } from '../session/activity';
import { enter } from '../session/enter';
import { useOptionalUser } from '../session/sessions';
import { useValue } from '../state/state';
import { LoginForm } from './login-form';
import { PublicFrame } from './public-frame';
import { SavedAccounts } from './saved-accounts';
import { useAuthAddress } from './use-auth-address';

const OwnerPage = lazyComponent(() => import('./owner-page'), 'OwnerPage');

export function LoginPage(): ReactElement {
  const { t } = useTranslation('auth');
  const { listener, signInExtras } = useClient();
  const { byEmail, destination, search } = useAuthAddress();
  const navigate = useNavigate();
  const academy = useAcademy();
  const atRoot = useMatch('/');
  const onConsole = listener === 'console';
  const welcome = useValue(endedIdle) ? t('login.idle', { hours: limits.staffIdleHours }) : t('login.consoleSubtitle');

  // `/login` always shows the form, which is how a second player signs in on a shared phone.
  if (useOptionalUser() && atRoot) return <Navigate to={destination} replace />;
  if (onConsole && academy.isPending) return <Loading />;
  if (onConsole && academy.data?.needsOwner) return <OwnerPage />;

  function arrive(session: Session): void {
    enter(session);
    void navigate(destination, { replace: true });
  }

  return (
    <PublicFrame
      title={onConsole ? t('login.consoleTitle') : t('login.title')}
      subtitle={onConsole ? welcome : undefined}
    >
      {!onConsole && (
        <>
          <SavedAccounts className="bp6-button bp6-fill" />
          <LinkButton
            to="/join"
            className="join-button"
            size="large"
            fill
            icon={<GridViewIcon size={20} />}
            text={t('login.join')}
          />
          <p className="public-or muted small">{t('login.or')}</p>
        </>
      )}
      <LoginForm
        byEmail={byEmail}
        onSession={arrive}
        objection={({ role }) => (onConsole && !isStaff(role.name) ? t('playersUseBrowser') : undefined)}
      />
      <Widgets widgets={signInExtras} />
      <div className="public-links">
        <Link to={byEmail ? '/reset-firebase' : '/reset-password'}>{t('login.forgot')}</Link>
        {academy.data?.registrationOpen !== false && (
          <Link to={{ pathname: byEmail ? '/register-firebase' : '/register', search }}>{t('login.register')}</Link>
        )}
      </div>
    </PublicFrame>
  );
}
