import type { ReactElement } from 'react';

/** The first cell of each row is its header. */
export interface TableData {
  columns: string[];
  rows: string[][];
}

export function ChartTable({ title, columns, rows }: TableData & { title: string }): ReactElement {
  return (
    <div className="chart-table" tabIndex={0} role="group" aria-label={title}>
      <table className="table">
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col" className={index > 0 ? 'numeric' : undefined}>
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([header, ...cells], row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{header}</bdi>
              </th>
              {cells.map((cell, index) => (
                <td key={index} className="numeric">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
