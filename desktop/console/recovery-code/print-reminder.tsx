import { KeyIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router-dom';
import { Card } from '@shared/ui/kit/card';
import { LinkButton } from '@shared/ui/kit/link-button';
import { recoveryCodePath, unkeptRecoveryCode } from '@shared/ui/session/recovery-code';
import { useValue } from '@shared/ui/state/state';
import '../users/users.css';

/** Stands in nobody's way to a first class, and hides the code from a room that may be watching the screen. */
export function PrintReminder(): ReactElement | null {
  const { t } = useTranslation('recovery-code');
  const unkept = useValue(unkeptRecoveryCode);
  const onItsPage = useMatch(recoveryCodePath);
  if (!unkept || onItsPage) return null;
  return (
    <Card
      className="no-print users-banner"
      tone="warn"
      icon={<KeyIcon />}
      title={t('reminder')}
      subtitle={t('purpose')}
      action={<LinkButton to={recoveryCodePath} text={t('show')} />}
    />
  );
}
