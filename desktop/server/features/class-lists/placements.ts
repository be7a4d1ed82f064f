import type { ListedPerson } from '@shared/api/schemas/class-list';
import { groupBy } from '../../db/group-by';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { currentRound } from '../../records/rounds';
import { nameKey } from '../../records/users';
import { inSection } from './section-games';

export interface Seat {
  gameId: number;
  userId: number;
  companyId: number;
  company: string;
  section: string | null;
}

export type Candidate = Pick<ListedPerson, 'team' | 'section'> & { userId: number | undefined };

export const seatsIn = (db: Store, gameIds: number[]): Seat[] =>
  db.all(
    query
      .selectFrom('seats')
      .innerJoin('companies', 'companies.id', 'seats.companyId')
      .innerJoin('users', 'users.id', 'seats.userId')
      .select(['seats.gameId', 'userId', 'companyId', 'companies.name as company', 'section'])
      .where('seats.gameId', 'in', gameIds),
  );

export const hasStarted = (db: Store, gameId: number | undefined): boolean =>
  gameId !== undefined && currentRound(db, gameId).status !== 'waiting';

/** Each person's team in one game. "Team 1" of the morning is not "Team 1" of the evening, even from another list. */
export function teamsBySection(people: Candidate[], seats: Seat[]): (string | null)[] {
  const listed = new Set(people.map(({ userId }) => userId));
  const others = seats.filter(({ userId }) => !listed.has(userId)).map((seat) => ({ ...seat, team: seat.company }));
  const members = groupBy([...people, ...others], ({ team }) => nameKey(team ?? ''));
  const recurs = new Map(
    [...members].map(([team, all]) => [
      team,
      new Set(all.flatMap(({ section }) => (section ? nameKey(section) : []))).size > 1,
    ]),
  );
  const companies = new Set(seats.map(({ company }) => nameKey(company)));
  return people.map(({ team, section }) => {
    if (!team || !section) return team;
    const own = inSection(team, section);
    return recurs.get(nameKey(team)) || companies.has(nameKey(own)) ? own : team;
  });
}

/** In play, companies get renamed. A team whose name is gone has the company that is mostly made of its members. */
export function underCurrentNames(teams: (string | null)[], people: Candidate[], seats: Seat[]): (string | null)[] {
  const teamOf = new Map(people.map(({ userId }, index) => [userId, nameKey(teams[index] ?? '')]));
  const listed = new Set(teamOf.values());
  const names = new Map(seats.map(({ company }) => [nameKey(company), company]));
  const largestFirst = [...groupBy(seats, ({ companyId }) => companyId).values()].sort((a, b) => b.length - a.length);
  for (const members of largestFirst) {
    for (const [team, [member, ...mates]] of groupBy(members, ({ userId }) => teamOf.get(userId))) {
      if (!team || !member || names.has(team) || listed.has(nameKey(member.company))) continue;
      if ((mates.length + 1) * 2 > members.length) names.set(team, member.company);
    }
  }
  return teams.map((team) => team && (names.get(nameKey(team)) ?? team));
}
