import type { TFunction } from 'i18next';
import { markParts, roundMark } from '@shared/domain/marks';
import type { Cell } from '@shared/i18n/csv';
import type { Store } from '../../db/store';
import { gameRow } from '../games/game-rows';
import { breakdownsOf, type MarkedStudent } from '../marks/breakdowns';
import { schemeOf } from '../marks/mark-rows';
import type { Sheet } from './sheet';

/** The marks of a game and of its other sections, all on the first one's scale. */
export interface Gradebook {
  title: string;
  scale: number;
  students: (MarkedStudent & { gameName: string })[];
}

export function gradebookOf(db: Store, gameId: number, otherIds: number[]): Gradebook {
  const { scale } = schemeOf(db, gameId);
  const students = [gameId, ...otherIds].flatMap((id) => {
    const gameName = gameRow(db, id).name;
    return breakdownsOf(db, id).map((student) => {
      const rescaled = (mark: number | null): number | null => mark && roundMark((mark * scale) / student.scheme.scale);
      return { ...student, gameName, computed: rescaled(student.computed), mark: rescaled(student.mark) };
    });
  });
  return { title: gameRow(db, gameId).name, scale, students };
}

/** Moodle gives up on the whole file at a row that matches nobody, so those with no identifier are left out. */
export const moodleRows = ({ title, students }: Gradebook): Cell[][] => [
  ['Full name', 'ID number', 'Username', 'Email address', 'Group', title, `${title} (Feedback)`],
  ...students
    .filter(({ identified }) => identified)
    .map(({ displayName, studentId, lmsLogin, email, section, mark, override }) => [
      ...[displayName, studentId, lmsLogin, email, section],
      ...[mark, override?.comment ?? null],
    ]),
];

/** Canvas drops a column named like one of its totals, and takes a number in closing brackets for an assignment's id. */
const canvasTitle = (title: string): string =>
  `${title.replace(/(Current|Final|Override) (Score|Points|Grade)/g, (total) => total.toLowerCase())} - Trimestre`;

export const canvasRows = ({ title, scale, students }: Gradebook): Cell[][] => [
  ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', canvasTitle(title)],
  ['Points Possible', null, null, null, null, scale],
  ...students.map(({ displayName, lmsId, studentId, lmsLogin, section, mark }) => [
    ...[displayName, lmsId, studentId, lmsLogin, section],
    mark,
  ]),
];

/** Each row carries its weights, since sections may have different ones. */
export function marksSheet({ scale, students }: Gradebook, t: TFunction): Sheet {
  const texts = (...keys: string[]) => keys.map((key) => ({ header: t(key) }));
  const outOf = (key: string, most: number) => ({ header: `${t(key)} /${most}`, format: 'decimal' as const });
  return {
    name: t('marks:title'),
    columns: [
      ...texts('common:displayName', 'marks:studentId', 'marks:section', 'common:game', 'common:company'),
      outOf('marks:mark', scale),
      outOf('marks:computed', scale),
      ...texts('marks:comment', 'marks:countedQuarters'),
      ...markParts.map((part) => outOf(`marks:parts.${part}`, 100)),
      ...markParts.map((part) => ({
        header: `${t('marks:weight')} · ${t(`marks:parts.${part}`)}`,
        format: 'whole' as const,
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
        ]),
    ],
  };
}
