import { CaretDownIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { presences, type Presence } from '@shared/api/pushes';
import { Avatar } from '../kit/avatar';
import { presence, useConnection } from '../live/connection';
import { useUser } from '../session/sessions';
import { useValue } from '../state/state';

export function UserPanel(): ReactElement {
  const { t } = useTranslation('shell');
  const user = useUser();
  const chosen = useValue(presence);
  const connected = useConnection() !== 'offline';
  return (
    <div className="user-panel">
      <Avatar person={user} presence={connected ? chosen : 'offline'} />
      <div className="grow">
        <p className="user-name">
          <bdi>{user.displayName}</bdi>
        </p>
        <p className="small" aria-hidden>
          {t(`common:presence.${chosen}`)}
        </p>
      </div>
      <CaretDownIcon />
      <select
        aria-label={t('presence')}
        value={chosen}
        onChange={(event) => presence.set(event.target.value as Presence)}
      >
        {presences.map((value) => (
          <option key={value} value={value}>
            {t(`common:presence.${value}`)}
          </option>
        ))}
      </select>
    </div>
  );
}
