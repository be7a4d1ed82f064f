import { LogOutIcon, NewPersonIcon, UserIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { SavedAccounts } from '../auth/saved-accounts';
import { Avatar } from '../kit/avatar';
import { Dropdown } from '../kit/dropdown';
import { useClient } from '../routing/client';
import { useUser } from '../session/sessions';
import { ThemePicker } from './theme-picker';
import { useLogOut } from './use-log-out';

export function AccountMenu({ tools }: { tools?: ReactElement }): ReactElement {
  const { t } = useTranslation('shell');
  const user = useUser();
  const logOut = useLogOut();
  const sharable = useClient().listener === 'players';
  return (
    <Dropdown label={t('account')} button={{ icon: <Avatar person={user} size={36} />, className: 'account-button' }}>
      {(close) => (
        <>
          <div className="account-identity">
            <p>
              <strong>
                <bdi>{user.displayName}</bdi>
              </strong>
            </p>
            <p className="muted small">
              <bdi>{user.username}</bdi> · {t(`common:roleNames.${user.role.name}`)}
            </p>
          </div>
          <Link className="bp6-menu-item" to="/app/user/profile" onClick={close}>
            <UserIcon />
            {t('profile')}
          </Link>
          {sharable && <SavedAccounts except={user.id} className="bp6-menu-item" />}
          {sharable && (
            <Link className="bp6-menu-item" to="/login">
              <NewPersonIcon />
              {t('addPlayer')}
            </Link>
          )}
          <div className="bp6-menu-divider" />
          {tools}
          <ThemePicker />
          <div className="bp6-menu-divider" />
          <button type="button" className="bp6-menu-item" onClick={logOut}>
            <LogOutIcon className="flip-rtl" />
            {t('common:logOut')}
          </button>
        </>
      )}
    </Dropdown>
  );
}
