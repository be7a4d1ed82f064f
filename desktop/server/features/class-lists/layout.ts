import { headingScore, mappingOfHeadings, namesGoods, namesSomeoneElse, type Mapping } from './headings';
import { isEmail, looksLikeName } from './names';

export type Rows = string[][];

export interface Layout {
  /** Counts from 1; 0 when there are no headings. */
  headerRow: number;
  mapping: Mapping;
}

const rowsSearched = 40;
const mostUnnamedColumns = 5;

export const isBlank = (row: string[]): boolean => row.every((cell) => cell === '');
/** As a title or a footer does. */
export const standsAlone = (row: string[]): boolean => row.filter(Boolean).length === 1;
export const widthOf = (rows: Rows): number => rows.reduce((widest, row) => Math.max(widest, row.length), 0);

const columnOf = (rows: Rows, column: number): string[] => rows.flatMap((row) => row[column] || []);
const mostly = (cells: string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length > cells.length * 0.6;

/** The row near the top that names the most fields, so that a title above it is passed over. */
export function findHeadings(rows: Rows): { headerRow: number; score: number } {
  const scores = rows.slice(0, rowsSearched).map(headingScore);
  const score = Math.max(0, ...scores);
  if (score === 0) return { headerRow: 0, score };
  const first = scores.indexOf(score);
  const next = scores.indexOf(score, first + 1);
  // "Trainees" alone on a row is a title when other headings follow.
  const isTitle = next > 0 && standsAlone(rows[first] ?? []) && rows[next]?.join() !== rows[first]?.join();
  return { headerRow: (isTitle ? next : first) + 1, score };
}

function underHeadings(rows: Rows, headerRow: number): Mapping {
  const headings = rows[headerRow - 1] ?? [];
  const mapping = mappingOfHeadings(headings);
  if (mapping.includes('email')) return mapping;
  const body = rows.slice(headerRow, headerRow + rowsSearched);
  const addresses = headings.findIndex(
    (heading, column) => !mapping[column] && !namesSomeoneElse(heading) && mostly(columnOf(body, column), isEmail),
  );
  return mapping.map((field, column) => (column === addresses ? 'email' : field));
}

/** Headings that name nobody, or that stand out only as text above numbers or addresses. */
function startsWithHeadings([first = [], ...body]: Rows): boolean {
  if (mappingOfHeadings(first)[0]) return true;
  const isValue = (cell: string): boolean => !/\p{L}/u.test(cell) || isEmail(cell);
  return first.some((cell, column) => cell !== '' && !isValue(cell) && mostly(columnOf(body, column), isValue));
}

/** With no heading to go by, the cells must look like people. */
function fromContents(rows: Rows): Layout | undefined {
  const filled = rows.filter((row) => !isBlank(row));
  const isTabular = (row: string[]): boolean => row.filter(Boolean).length > 1;
  const table = filled.filter(isTabular).length > filled.length / 2 ? filled.filter(isTabular) : filled;
  const hasHeadings = startsWithHeadings(table);
  const body = table.slice(Number(hasHeadings), rowsSearched);
  const columns = Array.from({ length: widthOf(body) }, (_, column) => columnOf(body, column));
  const addresses = columns.findIndex((cells) => mostly(cells, isEmail));
  const texts = columns.filter((cells) => cells.length > body.length / 2 && mostly(cells, looksLikeName));
  const [names, second, third] = texts;
  const tooWide = columns.filter((cells) => cells.length > 0).length > mostUnnamedColumns;
  if (addresses < 0 && (!names || hasHeadings || tooWide)) return undefined;

  const mapping: Mapping = columns.map((_, column) => (column === addresses ? 'email' : null));
  if (names) {
    // Team names come back from row to row, where family names seldom do.
    const repeats = (cells: string[]): boolean => new Set(cells).size <= cells.length * 0.6;
    const inTwoCells = second && !repeats(second);
    const teams = inTwoCells ? third : second;
    mapping[columns.indexOf(names)] = inTwoCells ? 'firstName' : 'fullName';
    if (inTwoCells) mapping[columns.indexOf(second)] = 'lastName';
    if (teams && repeats(teams)) mapping[columns.indexOf(teams)] = 'team';
  }
  return { headerRow: hasHeadings ? rows.indexOf(table[0] ?? []) + 1 : 0, mapping };
}

/** Undefined when nothing in these rows reads as people. */
export function layoutOf(rows: Rows): Layout | undefined {
  const { headerRow, score } = findHeadings(rows);
  if (headerRow === 0) return fromContents(rows);
  if (score === 1 && rows[headerRow - 1]?.some(namesGoods)) return undefined;
  return { headerRow, mapping: underHeadings(rows, headerRow) };
}
