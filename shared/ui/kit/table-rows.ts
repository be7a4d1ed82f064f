import type { ReactNode } from 'react';
import { matchesSearch } from './matches-search';

type CellValue = string | number | null | undefined;

export interface Column<Row> {
  id: string;
  header: string;
  /** What is sorted and searched, and shown unless there is a `cell`. */
  value?: (row: Row) => CellValue;
  cell?: (row: Row) => ReactNode;
  numeric?: boolean;
}

export interface Sort {
  id: string;
  descending?: boolean;
}

export function searchRows<Row>(rows: readonly Row[], columns: Column<Row>[], search: string): readonly Row[] {
  if (!search.trim()) return rows;
  return rows.filter((row) => columns.some(({ value }) => matchesSearch(String(value?.(row) ?? ''), search)));
}

/** Empty cells come last in either direction. */
export function sortRows<Row>(
  rows: readonly Row[],
  columns: Column<Row>[],
  sort: Sort | undefined,
  language: string,
): readonly Row[] {
  const value = columns.find(({ id }) => id === sort?.id)?.value;
  if (!value) return rows;
  const collator = new Intl.Collator(language, { numeric: true });
  const direction = sort?.descending ? -1 : 1;
  return [...rows].sort((first, second) => {
    const [a, b] = [value(first), value(second)];
    if (a == null || b == null) return Number(a == null) - Number(b == null);
    return (
      direction * (typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b)))
    );
  });
}
