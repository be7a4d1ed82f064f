import { Button } from '@blueprintjs/core';
import { PrintIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '@shared/ui/kit/table-rows';
import { print } from '../native/print';

interface TableActionsProps<Row> {
  /** The file's name, without its extension. */
  name: string;
  columns: Column<Row>[];
  rows: readonly Row[];
}

export function TableActions<Row>(_props: TableActionsProps<Row>): ReactElement {
  const { t } = useTranslation('common');
  return (
    <div className="row tight">
      <Button icon={<PrintIcon />} text={t('print')} onClick={() => void print()} />
    </div>
  );
}
