import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { directionOf } from '@shared/domain/languages';
import { metricIds } from '@shared/domain/metrics';
import { toCsv } from '@shared/i18n/csv';
import { translatorFor } from '@shared/i18n/translator';
import { connect } from '../../db/driver';
import { storeFileName } from '../../db/open';
import { Store } from '../../db/store';
import type { ExportJob, ExportMessage } from './export-job';
import { resultsSheet, sheetSubjects, sourceOf, workbookSheets, type Source } from './game-sheets';
import { toXlsx } from './xlsx';

const { dataDir, gameId, kind, language } = workerData as ExportJob;
const tell = (message: ExportMessage): void => parentPort?.postMessage(message);
const plainColumns = ['round', 'companyId', 'companyName', 'userId', 'username', ...metricIds] as const;

function write(source: Source): Buffer {
  if (kind === 'workbook') {
    return toXlsx(workbookSheets(source), directionOf(language) === 'rtl', (share) =>
      tell({ percent: Math.round(share * 100) }),
    );
  }
  if (kind === 'french') {
    const { columns, rows } = resultsSheet(source);
    return Buffer.from(toCsv([columns.map(({ header }) => header), ...rows], kind));
  }
  return Buffer.from(
    toCsv([[...plainColumns], ...source.records.map((record) => plainColumns.map((id) => record[id]))], kind),
  );
}

const t = await translatorFor(language, sheetSubjects);
const connection = connect(join(dataDir, storeFileName), { readonly: true });
// One reading transaction: a quarter that closes meanwhile is in every sheet or in none.
const bytes = connection.transaction(() => write(sourceOf(new Store(connection), gameId, t)))();
connection.close();
tell({ bytes });
