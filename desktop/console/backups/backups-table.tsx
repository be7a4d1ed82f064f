import { Button, Tag } from '@blueprintjs/core';
import { DownloadIcon, HistoryIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Backup } from '@shared/api/endpoints/backups';
import { useAction } from '@shared/ui/data/use-action';
import { DataTable } from '@shared/ui/kit/data-table';
import { EmptyState } from '@shared/ui/kit/empty-state';
import { useFormat } from '@shared/ui/numbers/use-format';
import { actionsColumn } from '../catalogue/actions-column';
import { saveFile } from '../native/save-file';

const bytesPerMegabyte = 1024 * 1024;

interface BackupsTableProps {
  backups: Backup[];
  onRestore: (backup: Backup) => void;
}

export function BackupsTable({ backups, onRestore }: BackupsTableProps): ReactElement {
  const { t } = useTranslation(['backups', 'office']);
  const format = useFormat();
  const download = useAction('GET /v1/backups/:backupId', {
    refresh: false,
    onSuccess: ({ name, blob }) => saveFile(name, blob),
  });
  const sizeOf = ({ bytes }: Backup): string =>
    t('megabytes', { size: format.number(Math.max(0.1, bytes / bytesPerMegabyte), 1) });
  const reasonOf = ({ reason }: Backup): ReactElement => (
    <Tag minimal round intent={reason === 'automatic' ? 'none' : 'primary'}>
      {t(`reasons.${reason}`)}
    </Tag>
  );
  const actionsOf = (backup: Backup): ReactElement => (
    <>
      <Button
        variant="minimal"
        icon={<DownloadIcon />}
        text={t('saveCopy')}
        disabled={download.pending}
        onClick={() => void download.run({ backupId: backup.id })}
      />
      <Button variant="minimal" icon={<HistoryIcon />} text={t('restore')} onClick={() => onRestore(backup)} />
    </>
  );
  return (
    <DataTable
      label={t('title')}
      rows={backups}
      rowKey={({ id }) => id}
      empty={<EmptyState title={t('empty')} description={t('office:emptyHelp', { button: t('take') })} />}
      columns={[
        { id: 'date', header: t('common:date'), cell: ({ date }) => format.dateTime(date) },
        { id: 'reason', header: t('reason'), cell: reasonOf },
        { id: 'keptUntil', header: t('keptUntil'), cell: ({ keptUntil }) => keptUntil && format.date(keptUntil) },
        { id: 'size', header: t('size'), cell: sizeOf, numeric: true },
        actionsColumn(t('common:actions'), actionsOf),
      ]}
    />
  );
}
