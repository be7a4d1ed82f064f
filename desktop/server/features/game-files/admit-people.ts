import { flag } from '../../db/columns';
import { groupBy } from '../../db/group-by';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import { managedIds, seatedByCoach } from '../users/managed-users';
import { createUser, userBySignInName } from '../users/user-rows';
import { freeUsername } from '../users/usernames';
import { admitPicture } from './admit-picture';
import type { Arrival } from './arrival';

type User = Row<'users'>;

// A hash names its own cost, and a huge one would stall the host at each sign-in.
const affordableHash = /^\$argon2id\$v=19\$m=\d{1,5},t=\d,p=\d\$[\w+/]{11,64}\$[\w+/]{22,128}$/;

const entrantsOf = (db: Store, gameId: number): Set<number> =>
  new Set(
    (['seats', 'joinRequests'] as const)
      .flatMap((table) => db.all(query.selectFrom(table).select('userId').where('gameId', '=', gameId)))
      .map(({ userId }) => userId),
  );

/** Always a player, whatever the file says, and with an address that nobody here has vouched for. */
function createPlayer(arrival: Arrival, person: User): number {
  const { db, clock, caller, clashes } = arrival;
  const { displayName, age, sexe, studentId, lmsId, lmsLogin, section, uuid } = person;
  const isTaken = (name: string | null): boolean => Boolean(name && userBySignInName(db, name));
  const keepsName = !isTaken(person.username) && !person.username.includes('@');
  const username = keepsName ? person.username : freeUsername(db, displayName);
  const email = isTaken(person.email) ? null : person.email;
  if (!keepsName && !person.erased)
    clashes.push({ kind: 'username', name: person.username, person: displayName, becomes: username });
  if (person.email && !email) clashes.push({ kind: 'email', name: person.email, person: displayName, becomes: null });

  const { id } = createUser(db, clock, {
    ...{ username, email, displayName, age, sexe, studentId, lmsId, lmsLogin, section, uuid },
    role: 'ROLE_USER',
    passwordHash: affordableHash.test(person.passwordHash ?? '') ? person.passwordHash : null,
    enabled: flag(person.enabled === 1),
    erased: flag(person.erased === 1),
  });
  const image = admitPicture(arrival, person.image, id);
  db.run(query.updateTable('users').set({ image, createdBy: caller.id }).where('id', '=', id));
  return id;
}

/**
 * People are recognised by the uuid of their account, never by name, and an account that is here is left as it is.
 * A file does not seat a stranger, though: somebody else's player gets a second account instead.
 * Answers how many accounts were made.
 */
export function admitPeople(arrival: Arrival, idInFile: number, replacedId: number | undefined): number {
  const { db, caller, carried, copier } = arrival;
  const people = copier.sharedRows<User>('users');
  const entering = entrantsOf(carried, idInFile);
  const alreadyIn = entrantsOf(db, replacedId ?? 0);
  const own = new Set([...managedIds(db, caller), ...seatedByCoach(db, caller.id)]);
  const players = db.all(query.selectFrom('users').select(['id', 'uuid', 'erased']).where('role', '=', 'ROLE_USER'));
  const byUuid = groupBy(players, ({ uuid }) => uuid);
  const claimed = new Set<number>();
  let created = 0;

  for (const person of people) {
    const accounts = (byUuid.get(person.uuid) ?? []).filter(({ id }) => !claimed.has(id));
    const known =
      accounts.find(({ id }) => alreadyIn.has(id)) ??
      accounts.find(({ id, erased }) => own.has(id) || erased || !entering.has(person.id));
    const id = known?.id ?? createPlayer(arrival, person);
    if (!known) created++;
    claimed.add(id);
    copier.match('users', person.id, id);
  }
  return created;
}
