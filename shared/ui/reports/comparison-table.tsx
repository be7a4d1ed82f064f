import type { ReactElement, ReactNode } from 'react';
import './reports.css';

interface ComparisonTableProps {
  headers: [string, string];
  rows: { label: string; cells: [ReactNode, ReactNode] }[];
}

/** Two columns of figures, narrow enough for a phone. */
export function ComparisonTable({ headers, rows }: ComparisonTableProps): ReactElement {
  return (
    <table className="table report-figures">
      <thead>
        <tr>
          <td />
          {headers.map((header) => (
            <th key={header} scope="col" className="numeric">
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, cells }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td className="numeric">{cells[0]}</td>
            <td className="numeric">{cells[1]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
