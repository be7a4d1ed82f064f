import Papa from 'papaparse';
import { roundTo } from '@shared/domain/money';

export type Cell = string | number | null;

/** An amount leaves with its currency's decimals, where the books count thousandths. */
export const exported = <Value extends Cell>(value: Value, unit: string, decimals: number): Value | number =>
  typeof value === 'number' && unit.startsWith('money') ? roundTo(value, decimals) : value;

export type CsvDialect = 'plain' | 'french';

/** Only text is ever prefixed, so that a loss stays a number. */
const asText = (text: string): string => (/^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text);

/** Rows for a spreadsheet to read, from a file or from the clipboard, in which no text can run as a formula. */
export function delimited(rows: Cell[][], delimiter: string, decimalMark: string): string {
  const written = (cell: Cell): string =>
    typeof cell === 'number' ? String(cell).replace('.', decimalMark) : asText(cell ?? '');
  return Papa.unparse(
    rows.map((row) => row.map(written)),
    // Excel set to the other dialect would split an unquoted name there, and run what follows.
    { delimiter, quotes: (text: string) => /[;,\t]\D/.test(text) },
  );
}

/** French Excel needs the byte order mark to read UTF-8, and takes commas for decimals. */
export const toCsv = (rows: Cell[][], dialect: CsvDialect): string =>
  dialect === 'french' ? `\uFEFF${delimited(rows, ';', ',')}\r\n` : `${delimited(rows, ',', '.')}\r\n`;
