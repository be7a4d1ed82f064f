import { folded } from '../../records/folding';
import { anyOf } from './vocabulary';

const teacher = new RegExp(anyOf((words) => words.teacher));
const learner = new RegExp(`^${anyOf((words) => words.learner)}(?: ?enroll?ment)?$`);
const peer = new RegExp(`^${anyOf((words) => words.peer)}$`);

const teaches = (role: string): boolean => teacher.test(folded(role));
const learns = (role: string): boolean => role.split(/[,;/]/).some((one) => learner.test(folded(one)));

export const isRole = (cell: string): boolean => learns(cell) || teaches(cell);

/** Whatever its heading, a column that mostly says "Student" or "Teacher" holds roles. */
export const holdsRoles = (cells: string[]): boolean =>
  cells.some(learns) && cells.filter(isRole).length > cells.length * 0.6;

/** Where nobody is called a learner, the roles may be those of the game, such as Treasurer, and only teachers go. */
export function staffFinder(roles: string[]): (role: string) => boolean {
  const namesLearners = roles.some(learns);
  return (role) => teaches(role) || (namesLearners && role !== '' && !learns(role) && !peer.test(folded(role)));
}
