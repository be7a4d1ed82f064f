import chardet from 'chardet';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { limits } from '@shared/domain/limits';
import { findHeadings, type Rows } from './layout';
import { isEmail } from './names';
import { notAList } from './refusal';

const delimiters = ['\t', ';', ',', '|'];
/** In no text, so that each line stays one cell. */
const noDelimiter = '\0';
const rowsTried = 50;
// Room for the headings of a gradebook with several hundred assignments.
const longestLine = 30_000;

const parse = (text: string, delimiter: string, preview?: number): Papa.ParseResult<string[]> =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });

/** "Ben Salah, Amira" typed on a line is one name, where a saved file has no space after its commas. */
const isTypedName = ([, second, third]: string[]): boolean =>
  second === undefined || (third === undefined && second.startsWith(' ') && !isEmail(second.trim()));

/** The one that shows the most headings, or else splits the most rows. Titles above a list defeat a count of signs. */
function delimiterOf(text: string): string {
  const [best] = delimiters
    .map((delimiter) => {
      const rows = parse(text, delimiter, rowsTried).data;
      const split = rows.filter((row) => row.length > 1).length;
      return { delimiter, rows, split, score: split > 0 ? findHeadings(rows).score : 0 };
    })
    .sort((a, b) => b.score - a.score || b.split - a.split);
  if (!best) return noDelimiter;
  const isStray = best.split * 3 < best.rows.filter((row) => row.join('')).length;
  const isInNames = best.delimiter === ',' && best.rows.every(isTypedName);
  return best.score < 2 && (isStray || isInNames) ? noDelimiter : best.delimiter;
}

export function textRows(bytes: Buffer): Rows {
  const decoded = iconv.decode(bytes, chardet.detect(bytes) ?? 'utf8');
  if (/^%PDF|^\{\\rtf|[^\P{Cc}\s\x80-\x9f]/u.test(decoded)) throw notAList('unreadable');
  const text = decoded.replace(/\r\n?/g, '\n').replace(/^"?sep=.*/i, '');
  const lines = text.split('\n', limits.classListRows + 1);
  if (lines.length > limits.classListRows) throw notAList('too-many', { limit: limits.usersPerBatch });
  if (lines.some((line) => line.length > longestLine)) throw notAList('unreadable');
  const { data, errors } = parse(text, delimiterOf(text));
  // An unclosed quote swallows everybody below it.
  const unclosed = [...new Set(errors.map(({ row = 0 }) => row))].find((row) => data[row]?.join().includes('\n'));
  if (unclosed !== undefined) throw notAList('open-quote', { row: unclosed + 1 });
  return data;
}
