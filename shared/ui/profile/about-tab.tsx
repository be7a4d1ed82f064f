import { Button } from '@blueprintjs/core';
import { DownloadIcon, IdNumberIcon, KeyIcon, LifesaverIcon, ShieldIcon, TrashIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '@shared/api/schemas/user';
import { download } from '../data/download';
import { useAction } from '../data/use-action';
import { Card } from '../kit/card';
import { LinkButton } from '../kit/link-button';
import { recoveryCodePath } from '../session/recovery-code';
import { ErasureDialog } from './erasure-dialog';
import { PasswordDialog } from './password-dialog';

export function AboutTab({ user, hasPassword }: { user: User; hasPassword: boolean }): ReactElement {
  const { t } = useTranslation('profile');
  const [dialog, setDialog] = useState<'password' | 'erasure'>();
  const exportData = useAction('GET /v1/users/:userId/data', { refresh: false, onSuccess: download });
  const facts = {
    username: user.username,
    email: user.email,
    age: user.age,
    gender: user.gender === null ? null : t(user.gender === 0 ? 'common:female' : 'common:male'),
  };
  const dialogProps = { hasPassword, onClose: () => setDialog(undefined) };
  return (
    <div className="grid">
      <Card title={t('details')} icon={<IdNumberIcon />}>
        <dl className="profile-facts">
          {Object.entries(facts).map(([field, value]) => (
            <div key={field}>
              <dt className="muted small">{t(`common:${field}`)}</dt>
              <dd>
                <bdi>{value ?? '—'}</bdi>
              </dd>
            </div>
          ))}
        </dl>
      </Card>
      <Card title={t('privacy')} icon={<ShieldIcon />}>
        <div className="stack tight">
          <Button icon={<KeyIcon />} text={t('changePassword')} onClick={() => setDialog('password')} />
          {user.role.name === 'ROLE_SUPER_ADMIN' && (
            <LinkButton to={recoveryCodePath} icon={<LifesaverIcon />} text={t('recoveryCode')} />
          )}
          <Button
            icon={<DownloadIcon />}
            text={t('export')}
            loading={exportData.pending}
            onClick={() => void exportData.run({ userId: user.id })}
          />
          <Button
            variant="minimal"
            intent="danger"
            icon={<TrashIcon />}
            text={t('erase')}
            onClick={() => setDialog('erasure')}
          />
        </div>
      </Card>
      {dialog === 'password' && <PasswordDialog {...dialogProps} />}
      {dialog === 'erasure' && <ErasureDialog {...dialogProps} />}
    </div>
  );
}
