import { accountFields, type AccountChange, type ListedPerson } from '@shared/api/schemas/class-list';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import type { SignedIn } from '../../http/services';
import { changeUser, emailColumns, nameKey, userBySignInName } from '../../records/users';
import { updateUser } from '../users/update-user';
import type { Match } from './known-people';

function differences(person: ListedPerson, user: Row<'users'>): AccountChange[] {
  return accountFields.flatMap((field) => {
    const [from, to] = [user[field], person[field]];
    if (to === null || to === from) return [];
    if (field === 'email' && nameKey(to) === user.emailKey) return [];
    // A list of addresses alone knows nobody's name.
    if (field === 'displayName' && to === person.email?.split('@')[0]) return [];
    return { field, from, to };
  });
}

export const addressesGivenUp = (changes: AccountChange[][]): Set<string> =>
  new Set(changes.flat().flatMap(({ field, from }) => (field === 'email' && from ? nameKey(from) : [])));

/** What the list corrects in each of the caller's accounts. An empty cell takes nothing away. */
export function accountChanges(db: Store, people: ListedPerson[], matches: (Match | undefined)[]): AccountChange[][] {
  const wanted = people.map((person, index) => {
    const match = matches[index];
    return match?.managed && match.user.enabled ? differences(person, match.user) : [];
  });
  const givenUp = addressesGivenUp(wanted);
  const isFree = (address: string): boolean => givenUp.has(nameKey(address)) || !userBySignInName(db, address);
  return wanted.map((changes) => changes.filter(({ field, to }) => field !== 'email' || isFree(to)));
}

/** Two people's addresses may have been swapped: those that these people take are first taken from their holders. */
export function releaseAddresses(db: Store, people: ListedPerson[], givenUp: Set<string>): void {
  const taken = people.map(({ email }) => nameKey(email ?? '')).filter((address) => givenUp.delete(address));
  db.run(query.updateTable('users').set(emailColumns(null, false)).where('emailKey', 'in', taken));
}

export function applyChanges(call: SignedIn, userId: number, changes: AccountChange[]): void {
  const values: Partial<Record<AccountChange['field'], string>> = Object.fromEntries(
    changes.map(({ field, to }) => [field, to]),
  );
  const { displayName, email, ...identifiers } = values;
  if (displayName || email) updateUser(call, userId, { displayName, email }, undefined);
  if (Object.keys(identifiers).length > 0) changeUser(call.db, userId, identifiers);
}
