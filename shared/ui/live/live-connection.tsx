import { OfflineIcon } from '@blueprintjs/icons';
import { useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useUser } from '../session/sessions';
import { useConnection } from './connection';
import { openSocket } from './socket';
import './live-connection.css';

/** Holds the socket open, and says so while it is not. */
export function LiveConnection(): ReactElement {
  const { t } = useTranslation('common');
  const userId = useUser().id;
  const offline = useConnection() === 'offline';
  useEffect(() => openSocket(userId), [userId]);
  return (
    <div aria-live="polite">
      {offline && (
        <p className="connection-lost no-print">
          <OfflineIcon /> {t('reconnecting')}
        </p>
      )}
    </div>
  );
}
