import { commonestIdentifier, identifiers, type Identifier } from '@shared/domain/marks';
import type { Cell } from '@shared/i18n/csv';
import type { Gradebook } from './gradebooks';

const headers: Record<Identifier, string> = { studentId: 'ID number', lmsLogin: 'Username', email: 'Email address' };

/**
 * Moodle matches on one column, and at a blank in it gives up or files the mark under the previous student.
 * So those who lack the identifier are left out, and no column of identifiers ever has a blank.
 */
export function moodleRows({ title, students }: Gradebook, chosen?: Identifier): Cell[][] {
  const identifier = chosen ?? commonestIdentifier(students);
  const matched = students.filter((student) => student[identifier]);
  const columns = chosen ? [chosen] : identifiers.filter((id) => matched.every((student) => student[id]));
  return [
    ['Full name', ...columns.map((id) => headers[id]), 'Group', title, `${title} (Feedback)`],
    ...matched.map((student) => [
      ...[student.displayName, ...columns.map((id) => student[id]), student.section],
      ...[student.mark, student.override?.comment ?? null],
    ]),
  ];
}
