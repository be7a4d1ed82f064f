import { groupBy } from '../../db/group-by';
import { folded, foldedWords } from '../../records/folding';
import { anyOf } from './vocabulary';

const teamwork = new RegExp(anyOf((words) => words.teamwork));

const groupsIn = (cell: string): string[] => cell.split(/\s*[,;|،，、]\s*/).filter(Boolean);

/** "Lab A" and "Lab B" are of one series, as are "Project 1" and "Project 2". */
const stemOf = (group: string): string =>
  foldedWords(group.replace(/\p{N}+/gu, ' '))
    .filter((word) => word.length > 1 || /\p{sc=Han}/u.test(word))
    .join(' ');

/**
 * A learning platform lists all of somebody's groups in one cell. The team is the group from the series that best
 * divides the class: one that speaks of teams, or else that places the most people, in the smallest groups.
 */
export function teamFinder(cells: string[]): (cell: string) => string {
  const lists = cells.filter(Boolean).map(groupsIn);
  const distinct = [...new Set(cells)].map(groupsIn);
  const stems = distinct.flatMap((groups) => [...new Set(groups.map(stemOf))]);
  const recurs = new Set(
    [...groupBy(stems, (stem) => stem)].flatMap(([stem, { length }]) => (length > 1 ? [stem] : [])),
  );
  // "Smith, Jones & Co" is one name: no part of it turns up in another cell.
  const isList = (groups: string[]): boolean => groups.length > 1 && groups.some((group) => recurs.has(stemOf(group)));
  if (!distinct.some(isList)) return (cell) => cell;

  const sizes = groupBy(lists.flat(), (group) => group);
  const dividing = [...sizes].flatMap(([group, { length }]) => (length < lists.length ? group : []));
  const byStem = [...groupBy(dividing, stemOf).values()];
  // Names such as Falcons and Otters make a series together.
  const named = byStem.filter(({ length }) => length === 1).flat();
  const [best] = [...byStem.filter(({ length }) => length > 1), named]
    .map((groups) => {
      const series = new Set(groups);
      const placed = lists.filter((list) => list.filter((group) => series.has(group)).length === 1).length;
      const ofTeams = placed * 2 > lists.length && groups.every((group) => teamwork.test(folded(group)));
      return { series, placed, ofTeams: Number(ofTeams) };
    })
    .sort((a, b) => b.ofTeams - a.ofTeams || b.placed - a.placed || b.series.size - a.series.size);
  return (cell) => groupsIn(cell).find((group) => best?.series.has(group)) ?? '';
}
