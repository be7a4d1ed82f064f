import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { limits } from '@shared/domain/limits';
import type { Rows } from './layout';
import { notAList } from './refusal';

export interface ListTab {
  name: string;
  rows: Rows;
}

const filledCell = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>/g;

/** A small file can unpack to gigabytes, and one far-off cell makes the reader fill in all those before it. */
function refuseOversized(bytes: Buffer): void {
  let unpacked = 0;
  const sheets = unzipSync(bytes, {
    filter({ name, originalSize }) {
      unpacked += originalSize;
      if (unpacked > limits.classListUnpackedBytes) throw notAList('sheet-too-large');
      return name.includes('worksheets/');
    },
  });
  for (const xml of Object.values(sheets)) {
    for (const [, column = '', row] of strFromU8(xml).matchAll(filledCell)) {
      if (Number(row) > limits.classListRows) throw notAList('too-many', { limit: limits.usersPerBatch });
      if (column.length > 2) throw notAList('sheet-too-large');
    }
  }
}

export async function workbookSheets(bytes: Buffer): Promise<ListTab[]> {
  refuseOversized(bytes);
  const sheets = await readWorkbook(new Blob([new Uint8Array(bytes)]));
  const textOf = (cell: unknown): string =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
}
