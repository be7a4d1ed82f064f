import { WarningSignIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router-dom';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import { LinkButton } from '@shared/ui/kit/link-button';
import { useOptionalUser } from '@shared/ui/session/sessions';
import '../users/users.css';

const backupsPath = '/app/super_admin/backups';
const refetchInterval = 15_000;

/** Above every page and under the sign-in form, until a backup succeeds: the owner may not come for weeks. */
export function BackupWarning(): ReactElement | null {
  const { t } = useTranslation('backups');
  const failure = useApi('GET /store', {}, { quiet: true, refetchInterval }).data?.backupFailure;
  const isSuperAdmin = useOptionalUser()?.role.name === 'ROLE_SUPER_ADMIN';
  const onBackupsPage = useMatch(backupsPath);
  if (!failure) return null;
  return (
    <div role="alert" className="no-print users-banner">
      <Card
        tone="bad"
        icon={<WarningSignIcon />}
        title={t('failing')}
        action={isSuperAdmin && !onBackupsPage && <LinkButton to={backupsPath} text={t('title')} />}
      >
        <p>
          {t(`failures.${failure}`)} {!isSuperAdmin && t('tellAdmin')}
        </p>
      </Card>
    </div>
  );
}
