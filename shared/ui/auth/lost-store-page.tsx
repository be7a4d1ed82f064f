import { Button } from '@blueprintjs/core';
import { HistoryIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { StoreStatus } from '@shared/api/endpoints/backups';
import { useAction } from '../data/use-action';
import { ErrorBanner } from '../kit/error-banner';
import { useFormat } from '../numbers/use-format';
import { PublicFrame } from './public-frame';

interface LostStorePageProps {
  status: StoreStatus;
  onStartAfresh: () => void;
}

/** Comes before the first launch's form when this computer is known to have had data. */
export function LostStorePage({ status, onStartAfresh }: LostStorePageProps): ReactElement {
  const { t } = useTranslation('backups');
  const format = useFormat();
  const { offeredBackupDate: date, damagedStoreFolder: folder } = status;
  const restore = useAction('POST /store/restore', { quiet: true, success: t('restoredSignedOut') });
  return (
    <PublicFrame title={folder ? t('lost.damaged') : t('lost.empty')}>
      <ErrorBanner error={restore.error} onClose={restore.reset} />
      <p>{date ? t('lost.offer', { date: format.dateTime(date) }) : t('lost.noBackup')}</p>
      {date && (
        <Button
          intent="primary"
          size="large"
          icon={<HistoryIcon />}
          text={t('lost.restore')}
          loading={restore.pending}
          onClick={() => void restore.run()}
        />
      )}
      <Button size="large" text={t('lost.afresh')} disabled={restore.pending} onClick={onStartAfresh} />
      <p className="muted small">{t('lost.otherBackup')}</p>
      {folder && (
        <p className="muted small">
          {t('lost.setAside')} <bdi dir="ltr">{folder}</bdi>
        </p>
      )}
    </PublicFrame>
  );
}
