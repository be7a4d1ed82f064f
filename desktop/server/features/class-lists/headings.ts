import { listFields, type ListField } from '@shared/api/schemas/class-list';
import { foldedWords } from './folding';
import { anyOf } from './vocabulary';
import type { Meaning } from './words/list-words';

export type Mapping = (ListField | null)[];

const learner = anyOf((words) => words.learner);
const ofLearner = `${anyOf((words) => words.of)}?${learner}`;
const number = anyOf((words) => words.number);
const learnerAlone: Partial<Record<Meaning, string>> = {
  fullName: learner,
  studentId: `${learner}${number}|${number}${ofLearner}`,
};

/** The first that fits is taken. */
const meanings: Meaning[] = [...listFields, 'name', 'group'];
const patterns = meanings.map((meaning) => {
  const heading = `${learner}?${anyOf(({ headings }) => headings[meaning])}(?:${ofLearner})?`;
  return { meaning, pattern: new RegExp(`^(?:${heading}|${learnerAlone[meaning] ?? heading})$`) };
});

const alsoGivenName = /^(?:tim|mel|ine|nia|nim|nis)$/;
const longestHeading = 60;

const joined = (heading: string): string => foldedWords(heading).join('');

function meaningOf(heading: string): Meaning | undefined {
  if (heading.length > longestHeading) return undefined;
  // A remark in brackets, as in "E-mail (optional)", says nothing of what the column holds.
  const readings = [heading, heading.replace(/[(（].*[)）]/, '')].map(joined);
  return patterns.find(({ pattern }) => readings.some((text) => pattern.test(text)))?.meaning;
}

function fieldOf(meaning: Meaning | undefined, present: Set<Meaning | undefined>): ListField | null {
  const [first, last] = [present.has('firstName'), present.has('lastName')];
  if (meaning === 'group') return present.has('team') ? (present.has('section') ? null : 'section') : 'team';
  if (meaning === 'fullName') return first && last ? null : meaning;
  if (meaning !== 'name') return meaning ?? null;
  if (first && last) return null;
  return first ? 'lastName' : last ? 'firstName' : 'fullName';
}

export const namesPeople = (mapping: Mapping): boolean =>
  mapping.some((field) => field === 'fullName' || field === 'firstName' || field === 'lastName');

/** What each cell would name if this row were the headings. A field goes to its first column only. */
export function mappingOfHeadings(row: string[]): Mapping {
  const found = row.map(meaningOf);
  const present = new Set(found);
  const fields = found.map((meaning) => fieldOf(meaning, present));
  // "Tim" heads the teams beside a heading for names. Anywhere else he is somebody.
  const isPerson = (column: number): boolean => !namesPeople(fields) && alsoGivenName.test(joined(row[column] ?? ''));
  return fields.map((field, column) => (field && fields.indexOf(field) === column && !isPerson(column) ? field : null));
}

/** How many fields a row names. Zero unless one of them tells people apart. */
export function headingScore(row: string[]): number {
  const mapping = mappingOfHeadings(row);
  return namesPeople(mapping) || mapping.includes('email') ? mapping.filter(Boolean).length : 0;
}

const someoneElse = new RegExp(anyOf((words) => words.someoneElse));
const goods = new RegExp(`^${anyOf((words) => words.goods)}$`);

/** An address that is not the learner's own. */
export const namesSomeoneElse = (heading: string): boolean => someoneElse.test(joined(heading));

/** Things have names too. */
export const namesGoods = (heading: string): boolean => goods.test(joined(heading));
