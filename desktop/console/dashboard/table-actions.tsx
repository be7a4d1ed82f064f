import { Button } from '@blueprintjs/core';
import { DownloadIcon, PrintIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '@shared/ui/kit/table-rows';
import { print } from '../native/print';
import { useSaveTable } from './use-save-table';

interface TableActionsProps<Row> {
  /** The file's name, without its extension. */
  name: string;
  columns: Column<Row>[];
  rows: readonly Row[];
}

export function TableActions<Row>({ name, columns, rows }: TableActionsProps<Row>): ReactElement {
  const { t } = useTranslation('common');
  const saveTable = useSaveTable();
  return (
    <div className="row tight">
      <Button icon={<PrintIcon />} text={t('print')} onClick={() => void print()} />
      <Button icon={<DownloadIcon />} text={t('download')} onClick={() => saveTable(name, columns, rows)} />
    </div>
  );
}
