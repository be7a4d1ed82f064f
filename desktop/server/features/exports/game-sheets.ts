import type { TFunction } from 'i18next';
import type { ResultRecord } from '@shared/api/schemas/result';
import { decisionFields, fieldIds, type FieldUnit } from '@shared/domain/decision-fields';
import { metricIds, metrics, type MetricId, type MetricUnit } from '@shared/domain/metrics';
import { lineIds } from '@shared/domain/statements';
import type { Cell } from '@shared/i18n/csv';
import { fromJson } from '../../db/columns';
import { found } from '../../db/found';
import type { Store } from '../../db/store';
import { gameRow } from '../games/game-rows';
import { attendanceOf } from '../results/attendance';
import { results } from '../results/result-rows';
import { gameResults } from '../results/result-views';
import { companiesOf } from '../seats/company-views';
import { gradebookOf, marksSheet } from './gradebooks';
import type { NumberFormat, Sheet, SheetColumn } from './sheet';

export const sheetSubjects = ['sheets', 'common', 'metrics', 'fields', 'accounts', 'marks'];

const rankingIds: MetricId[] = [
  'valeurSociete',
  'partMarche',
  'peopleScore',
  'profitScore',
  'planetScore',
  'overallScore',
];
const counted: (MetricUnit | FieldUnit)[] = ['units', 'people', 'count', 'rank', 'level', 'days', 'choice'];
// Their labels already say what is counted.
const unspoken: (MetricUnit | FieldUnit)[] = ['count', 'rank', 'level', 'choice'];

/** A game, as read for one export. */
export interface Source {
  db: Store;
  gameId: number;
  t: TFunction;
  currency: string;
  records: ResultRecord[];
}

export const sourceOf = (db: Store, gameId: number, t: TFunction): Source => ({
  db,
  gameId,
  t,
  currency: gameRow(db, gameId).devise,
  records: gameResults(db, gameId),
});

function figureColumn({ t, currency }: Source, subject: string, id: string, unit: MetricUnit | FieldUnit): SheetColumn {
  const format: NumberFormat = unit.startsWith('money') ? 'money' : counted.includes(unit) ? 'whole' : 'decimal';
  const label = t(`${subject}:${id}.label`);
  const unitName = t(`${subject === 'fields' ? 'fields' : 'metrics'}:units.${unit}`, { currency });
  return { header: unspoken.includes(unit) ? label : `${label} (${unitName})`, format };
}

const metricColumn = (source: Source, id: MetricId): SheetColumn =>
  figureColumn(source, 'metrics', id, metrics[id].unit);

/** One row per company and quarter. */
function quarterly(
  { t, records }: Source,
  name: string,
  columns: SheetColumn[],
  cellsOf: (record: ResultRecord) => Cell[],
): Sheet {
  return {
    name,
    columns: [{ header: t('common:quarter'), format: 'whole' }, { header: t('common:company') }, ...columns],
    frozenColumns: 2,
    rows: records.map((record) => [record.round, record.companyName, ...cellsOf(record)]),
  };
}

export const resultsSheet = (source: Source): Sheet =>
  quarterly(
    source,
    source.t('sheets:results'),
    metricIds.map((id) => metricColumn(source, id)),
    (record) => metricIds.map((id) => record[id]),
  );

function rankingSheet(source: Source): Sheet {
  const { db, gameId, t, records } = source;
  const players = new Map(
    companiesOf(db, gameId).map(({ id, userCompany }) => [id, userCompany.map((one) => one.displayName)]),
  );
  const names = [{ header: t('common:company') }, { header: t('sheets:players') }];
  return {
    name: t('sheets:ranking'),
    columns: [metricColumn(source, 'classement'), ...names, ...rankingIds.map((id) => metricColumn(source, id))],
    frozenColumns: 2,
    rows: records
      .filter(({ round }) => round === records.at(-1)?.round)
      .map((record) => [
        record.classement,
        record.companyName,
        players.get(record.companyId)?.join(', ') ?? null,
        ...rankingIds.map((id) => record[id]),
      ]),
  };
}

function decisionAndAccountSheets(source: Source): Sheet[] {
  const { db, gameId, t } = source;
  const stored = db.all(results.select(['results.id', 'played', 'report']).where('gameId', '=', gameId));
  const byId = new Map(stored.map((row) => [row.id, row]));
  const fieldColumns = fieldIds.map((id) => figureColumn(source, 'fields', id, decisionFields[id].unit));
  const lineColumns = lineIds.map((id) => figureColumn(source, 'accounts', id, 'money'));
  return [
    quarterly(source, t('sheets:decisions'), fieldColumns, ({ id }) => {
      const played = fromJson(found(byId.get(id)).played);
      return fieldIds.map((field) => played[field]);
    }),
    quarterly(source, t('sheets:accounts'), lineColumns, ({ id }) => {
      const { statements } = fromJson(found(byId.get(id)).report);
      return lineIds.map((line) => statements[line]);
    }),
  ];
}

function attendanceSheet({ db, gameId, t }: Source): Sheet {
  const { quarters, players } = attendanceOf(db, gameId);
  const names = [t('common:displayName'), t('common:username'), t('common:company')].map((header) => ({ header }));
  return {
    name: t('sheets:attendance'),
    columns: [
      ...names,
      ...quarters.map((number) => ({ header: t('common:quarterNumber', { number }), format: 'whole' as const })),
    ],
    frozenColumns: 1,
    rows: players.map(({ displayName, username, companyName, present }) => [
      displayName,
      username,
      companyName,
      ...present,
    ]),
  };
}

export const workbookSheets = (source: Source): Sheet[] => [
  rankingSheet(source),
  resultsSheet(source),
  ...decisionAndAccountSheets(source),
  attendanceSheet(source),
  marksSheet(gradebookOf(source.db, source.gameId, []), source.t),
];
