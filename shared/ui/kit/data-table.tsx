import { ArrowDownIcon, ArrowUpIcon } from '@blueprintjs/icons';
import { useState, type Key, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Pager, type Paging } from './pager';
import { SearchInput } from './search-input';
import { searchRows, sortRows, type Column, type Sort } from './table-rows';
import { usePrinting } from './use-printing';

interface DataTableProps<Row> {
  /** Names the table for screen readers. */
  label: string;
  rows: readonly Row[];
  columns: Column<Row>[];
  rowKey: (row: Row) => Key;
  searchable?: boolean;
  initialSort?: Sort;
  pageSize?: number | 'all';
  toolbar?: ReactNode;
  empty?: ReactNode;
  highlight?: (row: Row) => boolean;
}

function HeaderCell<Row>({
  column,
  sort,
  onSort,
}: {
  column: Column<Row>;
  sort?: Sort;
  onSort: (sort: Sort) => void;
}): ReactElement {
  const { id, header, value, numeric } = column;
  const order = sort?.id !== id ? undefined : sort.descending ? 'descending' : 'ascending';
  return (
    <th scope="col" className={numeric ? 'numeric' : undefined} aria-sort={order}>
      {value ? (
        <button type="button" className="sort-button" onClick={() => onSort({ id, descending: order === 'ascending' })}>
          {header}
          {order && (order === 'ascending' ? <ArrowUpIcon size={12} /> : <ArrowDownIcon size={12} />)}
        </button>
      ) : (
        header
      )}
    </th>
  );
}

export function DataTable<Row>(props: DataTableProps<Row>): ReactNode {
  const { label, rows, columns, rowKey, searchable, initialSort, pageSize = 10, toolbar, empty, highlight } = props;
  const { t, i18n } = useTranslation('common');
  const [search, setSearch] = useState('');
  const [sort, setSort] = useState(initialSort);
  const [paging, setPaging] = useState<Paging>({ page: 0, size: Number(pageSize) });
  const whole = usePrinting() || pageSize === 'all';
  if (rows.length === 0 && empty) return empty;

  const found = sortRows(searchRows(rows, columns, search), columns, sort, i18n.language);
  const page = Math.max(0, Math.min(paging.page, Math.ceil(found.length / paging.size) - 1));
  const shown = whole ? found : found.slice(page * paging.size, (page + 1) * paging.size);
  const fromFirstPage =
    <Value,>(set: (value: Value) => void) =>
    (value: Value) => {
      set(value);
      setPaging({ ...paging, page: 0 });
    };
  return (
    <div className="stack tight">
      {(searchable || toolbar) && (
        <div className="row spread no-print">
          {searchable && <SearchInput value={search} onChange={fromFirstPage<string>(setSearch)} />}
          {toolbar}
        </div>
      )}
      <div className="scroll-x" role="group" aria-label={label} tabIndex={0}>
        <table className="table data-table" aria-label={label}>
          <thead>
            <tr>
              {columns.map((column) => (
                <HeaderCell key={column.id} column={column} sort={sort} onSort={fromFirstPage<Sort>(setSort)} />
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={rowKey(row)} className={highlight?.(row) ? 'highlighted' : undefined}>
                {columns.map(({ id, header, cell, value, numeric }) => (
                  <td key={id} data-label={header} className={numeric ? 'numeric' : undefined}>
                    {(cell ?? value)?.(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {found.length === 0 && <p className="muted centered">{t('noResults')}</p>}
      {!whole && <Pager page={page} size={paging.size} total={found.length} onChange={setPaging} />}
    </div>
  );
}
