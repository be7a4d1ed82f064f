import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Avatar } from '@shared/ui/kit/avatar';
import { useUser } from '@shared/ui/session/sessions';
import './join.css';

export function UsernameCard(): ReactElement {
  const { t } = useTranslation('joining');
  const user = useUser();
  return (
    <div className="join-username">
      <Avatar person={user} size={56} />
      <div className="grow">
        <p className="small">{t('yourUsername')}</p>
        <bdi className="figure" data-testid="username">
          {user.username}
        </bdi>
        <p className="small">{t('keepUsername')}</p>
      </div>
    </div>
  );
}
