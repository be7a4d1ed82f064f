import type { TFunction } from 'i18next';
import { markParts, markRules, ruleFigures } from '@shared/domain/marks';
import { exported } from '@shared/i18n/csv';
import type { Gradebook } from './gradebooks';
import { moneyFormat, type Worksheet, type WorksheetColumn } from './sheet';

const texts = (t: TFunction, ...keys: string[]): WorksheetColumn[] => keys.map((key) => ({ header: t(key) }));

/** Each row carries its weights, since sections may have different ones. */
function marksSheet({ scale, decimals, students }: Gradebook, t: TFunction): Worksheet {
  const outOf = (key: string, most: number) => ({ header: `${t(key)} /${most}`, format: 'decimal' as const });
  return {
    name: t('marks:title'),
    columns: [
      ...texts(t, 'common:displayName', 'marks:studentId', 'marks:section', 'common:game', 'common:company'),
      outOf('marks:mark', scale),
      outOf('marks:computed', scale),
      ...texts(t, 'marks:comment', 'marks:countedQuarters'),
      ...markParts.map((part) => outOf(`marks:parts.${part}`, 100)),
      ...markParts.map((part) => ({
        header: `${t('marks:weight')} · ${t(`marks:parts.${part}`)}`,
        format: 'whole' as const,
      })),
      ...['earned', 'untouched', 'best'].map((key) => ({
        header: t(`marks:values.${key}`),
        format: moneyFormat(decimals),
      })),
    ],
    frozenColumns: 1,
    batches: [
      () =>
        students.map((student) => [
          ...[student.displayName, student.studentId, student.section, student.gameName, student.companyName],
          ...[student.mark, student.computed, student.override?.comment ?? null],
          student.quarters.map(({ quarter }) => quarter).join(', '),
          ...markParts.map((part) => student.scores[part]),
          ...markParts.map((part) => student.scheme.weights[part]),
          ...[student.earnedValue, student.yardstick?.untouchedValue, student.bestValue].map((value) =>
            student.quarters.length > 0 ? exported(value ?? null, 'money', decimals) : null,
          ),
        ]),
    ],
  };
}

/** Game by game, since an older section keeps its own formula. */
function rulesSheet({ games }: Gradebook, t: TFunction): Worksheet {
  const rows = games.flatMap(({ name, markFormula }) =>
    markRules[markFormula].map((rule) => [
      name,
      t(`marks:rules.${rule}.name`),
      t(`marks:rules.${rule}.text`, ruleFigures),
    ]),
  );
  return {
    name: t('marks:formula'),
    columns: [...texts(t, 'common:game', 'marks:part'), { header: t('marks:rulesTitle'), prose: true }],
    frozenColumns: 1,
    batches: [() => rows],
  };
}

export const markSheets = (gradebook: Gradebook, t: TFunction): Worksheet[] => [
  marksSheet(gradebook, t),
  rulesSheet(gradebook, t),
];
