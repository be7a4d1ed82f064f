import { Button } from '@blueprintjs/core';
import { KeyIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router-dom';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import { LinkButton } from '@shared/ui/kit/link-button';
import { recoveryCodePath, unkeptRecoveryCode } from '@shared/ui/session/recovery-code';
import { useUser } from '@shared/ui/session/sessions';
import { useValue } from '@shared/ui/state/state';
import { createStoredState } from '@shared/ui/state/stored-state';
import '../users/users.css';

const putOffBy = createStoredState<number | null>('recoveryCodePutOff', null, 'sessionStorage');

/** Stands in nobody's way to a first class, and hides the code from a room that may be watching the screen. */
export function PrintReminder(): ReactElement | null {
  const { t } = useTranslation('recovery-code');
  const { id, role } = useUser();
  const unkept = useValue(unkeptRecoveryCode);
  const isPutOff = useValue(putOffBy) === id;
  const onItsPage = useMatch(recoveryCodePath);
  // One who began with 0.1, or whom another appointed, has none.
  const { data } = useApi('GET /v1/me/recovery_code', {}, { quiet: true, enabled: role.name === 'ROLE_SUPER_ADMIN' });
  if (onItsPage || !(unkept || (data?.exists === false && !isPutOff))) return null;
  return (
    <Card
      className="no-print users-banner"
      tone="warn"
      icon={<KeyIcon />}
      title={t(unkept ? 'reminder' : 'none')}
      subtitle={t('purpose')}
      action={
        <div className="row">
          {!unkept && <Button variant="minimal" text={t('notNow')} onClick={() => putOffBy.set(id)} />}
          <LinkButton to={recoveryCodePath} text={t(unkept ? 'show' : 'make')} />
        </div>
      }
    />
  );
}
