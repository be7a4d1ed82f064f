import type { ReactNode } from 'react';
import type { Column } from '@shared/ui/kit/table-rows';
import './record-table.css';

/** A table's last column, as narrow as its buttons. */
export const actionsColumn = <Row,>(header: string, buttonsOf: (row: Row) => ReactNode): Column<Row> => ({
  id: 'actions',
  header,
  cell: (row) => <div className="row tight nowrap record-actions">{buttonsOf(row)}</div>,
});
