import type { ListImport } from '@shared/api/schemas/class-list';
import type { Caller } from '../../auth/tokens';
import { groupBy } from '../../db/group-by';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import { foldedWords } from '../../records/folding';
import { managedUsers } from '../../records/managed-users';
import { nameKey } from '../../records/users';
import { personKey } from './names';

type Person = ListImport['people'][number];
type User = Row<'users'>;

export interface Match {
  user: User;
  by: 'email' | 'identifier' | 'name';
  /** False for the player of another coach, known by their address alone. */
  managed: boolean;
}

const identifiers = ['studentId', 'lmsId', 'lmsLogin'] as const;
// A shorter one may be a row number, which every class has.
const shortestOwnIdentifier = 5;

const differ = (a: string | null, b: string | null): boolean => a !== null && b !== null && nameKey(a) !== nameKey(b);

const nothingTellsApart = (person: Person, user: User): boolean =>
  ([...identifiers, 'email', 'section'] as const).every((field) => !differ(person[field], user[field]));

const sameName = (person: Person, user: User): boolean => personKey(person.displayName) === personKey(user.displayName);
const mailboxOf = ({ email }: Person | User): string | undefined => email?.split('@')[0]?.toLowerCase();

/** A corrected spelling is still the same person, provided that the identifier is a real one. */
function bearsName(person: Person, user: User, identifier: string): boolean {
  if (sameName(person, user)) return true;
  const words = foldedWords(user.displayName);
  return (
    identifier.length >= shortestOwnIdentifier && foldedWords(person.displayName).some((word) => words.includes(word))
  );
}

/**
 * The account that each person already has: by address, then by identifier, then by name.
 * An account answers for one row only, so two namesakes stay two people however often they are imported.
 */
export function matchPeople(db: Store, caller: Caller, people: Person[], inGame: Set<number>): (Match | undefined)[] {
  const players = db
    .all(managedUsers(caller).where('role', '=', 'ROLE_USER').orderBy('id'))
    .sort((a, b) => Number(inGame.has(b.id)) - Number(inGame.has(a.id)));
  const managedIds = new Set(players.map(({ id }) => id));
  const matches: (Match | undefined)[] = people.map(() => undefined);
  const claimed = new Set<number>();

  function pass(by: Match['by'], candidatesOf: (person: Person) => User[] | undefined, fits: typeof nothingTellsApart) {
    people.forEach((person, index) => {
      if (matches[index]) return;
      const user = candidatesOf(person)?.find((user) => !claimed.has(user.id) && fits(person, user));
      if (!user) return;
      claimed.add(user.id);
      matches[index] = { user, by, managed: managedIds.has(user.id) };
    });
  }

  const addresses = people.flatMap(({ email }) => (email ? nameKey(email) : []));
  const holders = db.all(query.selectFrom('users').selectAll().where('emailKey', 'in', addresses));
  const byEmail = groupBy(holders, ({ emailKey }) => emailKey);
  const holdersOf = ({ email }: Person): User[] | undefined => byEmail.get(nameKey(email ?? ''));
  const byName = groupBy(players, ({ displayName }) => personKey(displayName));
  const namesakesOf = ({ separate, displayName }: Person): User[] | undefined =>
    separate ? [] : byName.get(personKey(displayName));
  const listedNames = new Set(people.map(({ displayName }) => personKey(displayName)));
  // An address that was typed on the wrong line must not hand one student's account to another.
  const isListedElsewhere = (user: User): boolean =>
    managedIds.has(user.id) && listedNames.has(personKey(user.displayName));

  pass('email', holdersOf, sameName);
  pass('email', holdersOf, (_, user) => !isListedElsewhere(user));
  for (const field of identifiers) {
    const byIdentifier = groupBy(players, (user) => user[field]);
    pass(
      'identifier',
      (person) => (person[field] ? byIdentifier.get(person[field]) : undefined),
      (person, user) => bearsName(person, user, person[field] ?? ''),
    );
  }
  pass('name', namesakesOf, nothingTellsApart);

  // In a list that comes back for the same class, a new address or section is a correction, and no new person.
  const knownSections = new Set(
    matches.flatMap((match) => (match && inGame.has(match.user.id) ? [match.user.section] : [])),
  );
  const listedAddresses = new Set(addresses);
  pass('name', namesakesOf, (person, user) => {
    if (!inGame.has(user.id) || identifiers.some((field) => differ(person[field], user[field]))) return false;
    if (user.emailKey && (mailboxOf(person) === mailboxOf(user) || listedAddresses.has(user.emailKey))) return true;
    return (
      knownSections.has(user.section) && !(differ(person.email, user.email) && differ(person.section, user.section))
    );
  });
  pass('email', holdersOf, () => true);
  return matches;
}
