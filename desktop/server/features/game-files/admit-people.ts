import { flag } from '../../db/columns';
import { query } from '../../db/query';
import type { Row } from '../../db/tables';
import { digestOf } from '../../records/game-texts';
import { freeUsername } from '../../records/usernames';
import { changeUser, createUser, userBySignInName } from '../../records/users';
import { eraseAccount, eraseFromGames } from '../users/erase-user';
import { announceMentions } from '../users/mentions';
import { admitPicture } from './admit-picture';
import type { Arrival } from './arrival';
import { toErase, type Recognised } from './recognise-people';

type User = Row<'users'>;

// A hash names its own cost, and a huge one would stall the host at each sign-in.
const affordableHash = /^\$argon2id\$v=19\$m=\d{1,5},t=\d,p=\d\$[\w+/]{11,64}\$[\w+/]{22,128}$/;

/** Always a player, whatever the file says, and with an address that nobody here has vouched for. */
function createPlayer(arrival: Arrival, person: User): number {
  const { db, clock, caller, clashes } = arrival;
  const { displayName, age, gender, studentId, lmsId, lmsLogin, section, uuid } = person;
  const isTaken = (name: string | null): boolean => Boolean(name && userBySignInName(db, name));
  const keepsName = !isTaken(person.username) && !person.username.includes('@');
  const username = keepsName ? person.username : freeUsername(db, displayName);
  const email = isTaken(person.email) ? null : person.email;
  if (!keepsName && !person.erased)
    clashes.push({ kind: 'username', name: person.username, person: displayName, becomes: username });
  if (person.email && !email) clashes.push({ kind: 'email', name: person.email, person: displayName, becomes: null });

  const { id } = createUser(db, clock, {
    ...{ username, email, displayName, age, gender, studentId, lmsId, lmsLogin, section, uuid },
    role: 'ROLE_USER',
    passwordHash: affordableHash.test(person.passwordHash ?? '') ? person.passwordHash : null,
    enabled: flag(person.enabled === 1),
    erased: flag(person.erased === 1),
  });
  const image = admitPicture(arrival, person.image, id);
  changeUser(db, id, { image, createdBy: caller.id });
  return id;
}

/**
 * An account that is here is left as it is, unless the file tells of its erasure. As with an invitation, a seat
 * gives the coach no say over it. Answers how many accounts were made.
 */
export function admitPeople(arrival: Arrival, people: Recognised[]): number {
  const { db, copier, keeperIds } = arrival;
  for (const { person, account } of toErase(people)) eraseAccount(arrival, account.id, person.displayName);
  // A kept copy's log may name people whom none of its rows refer to.
  if (keeperIds) for (const { id } of db.all(query.selectFrom('users').select('id'))) copier.match('users', id, id);
  for (const { person, account } of people)
    copier.match('users', person.id, account?.id ?? createPlayer(arrival, person));
  return people.filter(({ person, account }) => !account && !person.erased).length;
}

/** Once the game is in: whoever has been erased here since the file was saved goes from it again. */
export function repeatErasures(arrival: Arrival, people: Recognised[], gameId: number): void {
  for (const { person, account } of people) {
    if (account?.erased && !person.erased)
      eraseFromGames(arrival, { ...person, id: account.id }, [gameId], account.displayName);
  }
}

/** A kept copy may bring back a text that names an erased person, and that the game itself no longer had. */
export function recallMentions(arrival: Arrival, gameId: number): void {
  const { db, carried, keeperIds, clashes } = arrival;
  const mentions = keeperIds ? carried.all(query.selectFrom('mentions').selectAll()) : [];
  const takenNames = clashes.filter(({ kind }) => kind === 'game');
  const renamed = new Map(
    takenNames.map(({ name, becomes }) => [digestOf('game', name), digestOf('game', becomes ?? name)]),
  );
  for (const { digest, userId } of mentions) {
    for (const one of [digest, renamed.get(digest) ?? digest])
      db.run(query.insertInto('mentions').orIgnore().values({ gameId, digest: one, userId }));
  }
  for (const userId of new Set(mentions.map(({ userId }) => userId))) announceMentions(arrival, gameId, userId);
}
