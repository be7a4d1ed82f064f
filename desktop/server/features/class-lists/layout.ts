import { folded } from '../../records/folding';
import { headingScore, mappingOfHeadings, namesGoods, namesSomeoneElse, type Mapping } from './headings';
import { isEmail, looksLikeName } from './names';
import { holdsRoles, isRole } from './roles';

export type Rows = string[][];

export interface Layout {
  /** Counts from 1; 0 when there are no headings. */
  headerRow: number;
  mapping: Mapping;
}

export const mostColumns = 100;
const rowsSearched = 40;
const mostUnnamedColumns = 5;

export const isBlank = (row: string[]): boolean => row.every((cell) => cell === '');
/** As a title or a footer does. */
export const standsAlone = (row: string[]): boolean => row.filter(Boolean).length === 1;
export const widthOf = (rows: Rows): number => rows.reduce((widest, row) => Math.max(widest, row.length), 0);

const columnOf = (rows: Rows, column: number): string[] => rows.flatMap((row) => row[column] || []);
const mostly = (cells: string[], test: (cell: string) => boolean): boolean =>
  cells.filter(test).length > cells.length * 0.6;

/** The top rows, less what cannot be a heading: a row with an address, and a word that fills its column. */
function headingCandidates(rows: Rows): Rows {
  const top = rows.slice(0, rowsSearched);
  const columns = Array.from({ length: Math.min(widthOf(top), mostColumns) }, (_, column) => columnOf(top, column));
  const isData = (cell: string, column: number): boolean => {
    const cells = columns[column] ?? [];
    const copies = cells.filter((other) => other === cell).length;
    return (copies > 1 && copies > cells.length / 2) || (cells.length > 1 && isRole(cell) && holdsRoles(cells));
  };
  return top.map((row) =>
    row.some(isEmail) ? [] : row.slice(0, columns.length).map((cell, column) => (isData(cell, column) ? '' : cell)),
  );
}

/** The row near the top that names the most fields, so that a title above it is passed over. */
export function findHeadings(rows: Rows): { headerRow: number; score: number } {
  const scores = headingCandidates(rows).map(headingScore);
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
  const body = rows.slice(headerRow, headerRow + rowsSearched);
  const byContents = { email: (cells: string[]) => mostly(cells, isEmail), role: holdsRoles };
  for (const field of ['email', 'role'] as const) {
    const column = headings.findIndex(
      (heading, column) => !mapping[column] && !namesSomeoneElse(heading) && byContents[field](columnOf(body, column)),
    );
    if (column >= 0 && !mapping.includes(field)) mapping[column] = field;
  }
  return mapping;
}

/** Headings that name nobody, or that stand out only as text above numbers or addresses. */
function startsWithHeadings(table: Rows): boolean {
  const [first = [], ...body] = table;
  if (mappingOfHeadings(headingCandidates(table)[0] ?? [])[0]) return true;
  const isValue = (cell: string): boolean => !/\p{L}/u.test(cell) || isEmail(cell);
  return first.some((cell, column) => cell !== '' && !isValue(cell) && mostly(columnOf(body, column), isValue));
}

/** Team names come back from row to row, where people's seldom do. Beside whole names, fewer repeats are needed. */
export function repeats(typed: string[], besideWholeNames: boolean): boolean {
  const cells = typed.map((cell) => folded(cell) || cell);
  const hasTwin = (cell: string): boolean => cells.indexOf(cell) !== cells.lastIndexOf(cell);
  return new Set(cells).size <= cells.length * 0.6 || (besideWholeNames && mostly(cells, hasTwin));
}

export const areWholeNames = (cells: string[]): boolean => mostly(cells, (cell) => /\p{L} \p{L}/u.test(cell));

/** Marks, ages, genders and a word that fills its column repeat too. Teams that are only numbered count from 1. */
function mayBeTeams(cells: string[]): boolean {
  const values = [...new Set(cells)];
  const isNumbered = values.every((_, index) => values.includes(String(index + 1)));
  const isGender = values.every((value) => /^(?:[mfhw]|male|female|homme|femme)$/i.test(value));
  return values.length > 1 && (isNumbered || (!isGender && mostly(cells, (cell) => /\p{L}/u.test(cell))));
}

/** With no heading to go by, the cells must look like people. */
function fromContents(rows: Rows): Layout | undefined {
  const filled = rows.filter((row) => !isBlank(row));
  const isTabular = (row: string[]): boolean => row.filter(Boolean).length > 1;
  const table = filled.filter(isTabular).length > filled.length / 2 ? filled.filter(isTabular) : filled;
  const hasHeadings = startsWithHeadings(table);
  const body = table.slice(Number(hasHeadings), rowsSearched);
  const columns = Array.from({ length: widthOf(body) }, (_, column) => columnOf(body, column));
  const addresses = columns.find((cells) => mostly(cells, isEmail));
  const roles = columns.find(holdsRoles);
  const others = columns.filter((cells) => cells !== addresses && cells !== roles && cells.length > body.length / 2);
  const texts = others.filter((cells) => mostly(cells, looksLikeName));
  const variety = (cells: string[]): number => new Set(cells).size;
  const [mostVaried] = [...texts].sort((a, b) => variety(b) - variety(a));
  const tooWide = columns.filter((cells) => cells.length > 0).length > mostUnnamedColumns;
  if (!addresses && (!mostVaried || hasHeadings || tooWide)) return undefined;

  const wholeNames = areWholeNames(mostVaried ?? []);
  const groupings = others.filter((cells) => cells !== mostVaried && repeats(cells, wholeNames));
  const [names, lastNames] = texts.filter((cells) => !groupings.includes(cells));
  const [team, section] = groupings.filter(mayBeTeams).sort((a, b) => variety(b) - variety(a));
  const fields = new Map<string[] | undefined, Mapping[number]>([
    [addresses, 'email'],
    [roles, 'role'],
    [names, lastNames ? 'firstName' : 'fullName'],
    [lastNames, 'lastName'],
    [team, 'team'],
    [section, 'section'],
  ]);
  const mapping = columns.map((cells) => fields.get(cells) ?? null);
  return { headerRow: hasHeadings ? rows.indexOf(table[0] ?? []) + 1 : 0, mapping };
}

/** Undefined when nothing in these rows reads as people. */
export function layoutOf(rows: Rows): Layout | undefined {
  const { headerRow, score } = findHeadings(rows);
  if (headerRow === 0) return fromContents(rows);
  if (score === 1 && rows[headerRow - 1]?.some(namesGoods)) return undefined;
  return { headerRow, mapping: underHeadings(rows, headerRow) };
}
