import { Button } from '@blueprintjs/core';
import { DatabaseIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { backupEveryMinutes, keptCopyDays } from '@shared/domain/saved-files';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import { useConfirm } from '@shared/ui/kit/confirm';
import { Loaded } from '@shared/ui/kit/loaded';
import { Loading } from '@shared/ui/kit/loading';
import { Modal } from '@shared/ui/kit/modal';
import { Page } from '@shared/ui/kit/page';
import { useFormat } from '@shared/ui/numbers/use-format';
import { BackupsTable } from './backups-table';
import { SavedFileButton } from './saved-file-button';

const refetchInterval = 60_000;

export function BackupsPage(): ReactElement {
  const { t } = useTranslation('backups');
  const format = useFormat();
  const confirm = useConfirm();
  const shelf = useApi('GET /v1/backups', {}, { refetchInterval });
  const take = useAction('POST /v1/backups', { success: t('taken') });
  const success = ({ signedOut }: { signedOut: boolean }): string => t(signedOut ? 'restoredSignedOut' : 'restored');
  const fromList = useAction('POST /v1/backups/:backupId/restore', { success });
  const fromFile = useAction('POST /v1/backups/restore', { success });

  async function restore(name: string, run: () => Promise<unknown>): Promise<void> {
    const question = {
      title: t('restoreTitle'),
      content: t('restoreWarning', { name, days: keptCopyDays }),
      confirmText: t('restore'),
    };
    if (await confirm({ ...question, danger: true })) await run();
  }

  const actions = (
    <div className="row">
      <SavedFileButton
        kind="backup"
        text={t('restoreFile')}
        onFile={(file) => void restore(file.name, () => fromFile.run({ file }))}
      />
      <Button intent="primary" text={t('take')} loading={take.pending} onClick={() => void take.run()} />
    </div>
  );
  return (
    <Page
      title={t('title')}
      subtitle={t('help', { minutes: backupEveryMinutes })}
      icon={<DatabaseIcon />}
      action={actions}
    >
      <Loaded query={shelf}>
        {({ backups, folder }) => (
          <>
            <Card className="record-table">
              <BackupsTable
                backups={backups}
                onRestore={({ id, date }) => void restore(format.dateTime(date), () => fromList.run({ backupId: id }))}
              />
            </Card>
            <p className="muted small">
              {t('keepElsewhere')}
              <br />
              {t('folder')} <bdi dir="ltr">{folder}</bdi>
            </p>
          </>
        )}
      </Loaded>
      {(fromList.pending || fromFile.pending) && (
        <Modal title={t('restoring')}>
          <Loading />
        </Modal>
      )}
    </Page>
  );
}
