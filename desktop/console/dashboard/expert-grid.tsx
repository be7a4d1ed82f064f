import { HotkeysProvider } from '@blueprintjs/core';
import {
  Cell,
  Column,
  ColumnHeaderCell,
  Regions,
  RenderMode,
  Table,
  type CellProps,
  type Region,
} from '@blueprintjs/table';
import { useEffect, useRef, type ReactElement } from 'react';
import type { ExpertColumnId } from '@shared/api/schemas/dashboard';
import type { ResultRecord } from '@shared/api/schemas/result';
import { CompanyName } from './company-name';
import type { ExpertView } from './expert-filters';
import type { ExpertColumn } from './use-expert-columns';
import '@blueprintjs/table/lib/css/table.css';
import './expert-grid.css';
import './grid-resizing';

interface ExpertGridProps {
  columns: ExpertColumn[];
  rows: ResultRecord[];
  view: ExpertView;
  onSort: (id: ExpertColumnId) => void;
  selection: Region[];
  onSelection: (regions: Region[]) => void;
  copied: (row: number, column: number) => string;
}

const frozenColumns = 2;
const rowHeight = 30;
const headerAndScrollbar = 80;
const widths: Partial<Record<ExpertColumnId, number>> = { quarter: 100, companyName: 200, username: 220 };

export function ExpertGrid({
  columns,
  rows,
  view,
  onSort,
  selection,
  onSelection,
  copied,
}: ExpertGridProps): ReactElement {
  const table = useRef<Table>(null);
  const sortedByHeader = useRef<ExpertColumnId>(undefined);
  const { sort, order, metric } = view;

  // A figure chosen from a list may be ninety columns away.
  useEffect(() => {
    if (sortedByHeader.current !== sort) reveal(table.current, columns, sort);
  }, [columns, sort]);
  useEffect(() => reveal(table.current, columns, metric), [columns, metric]);

  const heading = ({ id, header, definition }: ExpertColumn) => (
    <button
      type="button"
      className="expert-heading"
      dir="auto"
      title={definition}
      onMouseDown={(event) => event.stopPropagation()}
      onClick={() => onSort((sortedByHeader.current = id))}
    >
      {header}
      {id === sort && <span aria-hidden>{order === 'asc' ? ' ▲' : ' ▼'}</span>}
    </button>
  );

  function cell({ id, numeric, cell: text }: ExpertColumn, row: ResultRecord | undefined): ReactElement<CellProps> {
    return (
      <Cell className={numeric ? 'numeric' : undefined} tooltip={row && !numeric ? text(row) : undefined}>
        <>{row && (id === 'companyName' ? <CompanyName number={row.companyNumber} name={text(row)} /> : text(row))}</>
      </Cell>
    );
  }

  return (
    <div className="expert-grid" dir="ltr" style={{ height: rows.length * rowHeight + headerAndScrollbar }}>
      <HotkeysProvider renderDialog={() => <></>}>
        <Table
          ref={table}
          numRows={rows.length}
          numFrozenColumns={frozenColumns}
          defaultRowHeight={rowHeight}
          enableRowHeader={false}
          enableFocusedCell
          renderMode={RenderMode.NONE}
          selectedRegions={selection}
          onSelection={onSelection}
          getCellClipboardData={copied}
          cellRendererDependencies={[rows, columns, sort, order]}
          columnWidths={columns.map(({ id }) => widths[id] ?? 140)}
          enableColumnResizing={false}
        >
          {columns.map((column) => (
            <Column
              key={column.id}
              id={column.id}
              columnHeaderCellRenderer={() => (
                <ColumnHeaderCell name={column.header} nameRenderer={() => heading(column)} />
              )}
              cellRenderer={(index) => cell(column, rows[index])}
            />
          ))}
        </Table>
      </HotkeysProvider>
    </div>
  );
}

function reveal(table: Table | null, columns: ExpertColumn[], id: ExpertColumnId | undefined): void {
  const index = columns.findIndex((column) => column.id === id);
  // The first metrics are in view from the start.
  if (index > frozenColumns + 1) table?.scrollToRegion(Regions.column(index));
}
