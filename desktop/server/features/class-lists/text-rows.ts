import iconv from 'iconv-lite';
import { detectAll, type IDetectedMap } from 'jschardet';
import Papa from 'papaparse';
import { limits } from '@shared/domain/limits';
import { headingScore } from './headings';
import { areWholeNames, findHeadings, repeats, type Rows } from './layout';
import { notAList } from './refusal';

/** What spreadsheets save. Names alone cannot tell Windows-1252 from the Mac's encoding. */
const detectEncodings = [
  ...['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'gb18030', 'big5hkscs'],
  ...['cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256'],
];
/** A few names give the detector little to go on. On equal terms, one Spanish list in ten is taken for Central European. */
const priors: Record<string, number> = { 'windows-1252': 1.4, 'windows-1254': 1.3, gb18030: 3, big5: 2.5 };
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
  second === undefined || (third === undefined && /^ [^@\d]*$/.test(second));

/** Unless the first pair is headings, or what follows the comma is a team. */
function areTypedNames(rows: Rows): boolean {
  if (!rows.every(isTypedName)) return false;
  const pairs = rows.filter((row) => row.length === 2);
  const column = (index: number): string[] => pairs.map((row) => row[index]?.trim() ?? '');
  return headingScore(pairs[0] ?? []) === 0 && !repeats(column(1), areWholeNames(column(0)));
}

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
  const isInNames = best.delimiter === ',' && areTypedNames(best.rows);
  return best.score < 2 && (isStray || isInNames) ? noDelimiter : best.delimiter;
}

const likelihood = ({ encoding, confidence }: IDetectedMap): number =>
  confidence * (priors[encoding?.toLowerCase() ?? ''] ?? 1);

export function textRows(bytes: Buffer): Rows {
  const [guess] = detectAll(bytes, { detectEncodings, minimumThreshold: 0 }).sort(
    (a, b) => likelihood(b) - likelihood(a),
  );
  // The detector says UTF-16 for either byte order, and the decoder does not read the mark.
  const byteOrder = bytes[0] === 0xfe ? { defaultEncoding: 'utf-16be' } : {};
  const decoded = iconv.decode(bytes, guess?.encoding ?? 'utf8', byteOrder);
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
