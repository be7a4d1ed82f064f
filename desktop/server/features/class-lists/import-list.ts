import pLimit from 'p-limit';
import { ApiError } from '@shared/api/errors';
import type { ImportedPerson, ImportOutcome, ListImport } from '@shared/api/schemas/class-list';
import { isStaff } from '@shared/domain/roles';
import { found } from '../../db/found';
import { groupBy } from '../../db/group-by';
import { query } from '../../db/query';
import type { Row } from '../../db/tables';
import type { Call, Commit } from '../../http/handler';
import { hashInBulk } from '../accounts/passwords';
import { replacePassword } from '../accounts/sessions';
import { gameRow } from '../games/game-rows';
import { invitePlayers } from '../seats/invitations';
import { companyIdOf, companyRow } from '../seats/seat-rows';
import { tellOtherCoaches } from '../users/login-changes';
import { managesUser } from '../users/managed-users';
import { createUser, emailColumns, userBySignInName, userRow } from '../users/user-rows';
import { freeUsername } from '../users/usernames';
import { cardPassword } from './card-password';
import { matchPeople, type Match } from './known-people';
import { gameOfSection, ownSection, refuseUnlessAllFit } from './section-games';

type ImportCall = Call<'POST /v1/class_lists'>;

interface Entry {
  person: ListImport['people'][number];
  match: Match | undefined;
  card?: { password: string; passwordHash: string };
}

// Small enough that a class's saves slip in between two commits.
const peoplePerCommit = 20;
// A second import waits for the first, and so finds the accounts that it made.
const oneAtATime = pLimit(1);

function accountOf(call: ImportCall, { person, match, card }: Entry): Row<'users'> {
  const { db, clock, caller } = call;
  const { displayName, section, studentId, lmsId, lmsLogin } = person;
  const email = person.email && !userBySignInName(db, person.email) ? person.email : null;
  if (!match) {
    const identity = {
      username: freeUsername(db, displayName),
      displayName,
      email,
      section,
      studentId,
      lmsId,
      lmsLogin,
    };
    return createUser(db, clock, {
      ...identity,
      passwordHash: card?.passwordHash,
      role: 'ROLE_USER',
      createdBy: caller.id,
    });
  }

  const user = userRow(db, match.user.id);
  if (managesUser(db, caller, user.id)) {
    if (card) replacePassword(call, user.id, card.passwordHash);
    if (card) tellOtherCoaches(call, user.id);
    const listed = Object.entries({ section, studentId, lmsId, lmsLogin }).filter(([, value]) => value !== null);
    const changes = { ...Object.fromEntries(listed), ...(email && !user.email && emailColumns(email, true)) };
    if (Object.keys(changes).length > 0) db.run(query.updateTable('users').set(changes).where('id', '=', user.id));
  }
  return user;
}

function store(call: ImportCall, entries: Entry[]): ImportedPerson[] {
  const { db, body } = call;
  const placed = entries.map((entry) => ({
    ...entry,
    user: accountOf(call, entry),
    gameId: body.gameId ? gameOfSection(call, body.gameId, ownSection(body, entry.person)) : null,
  }));
  for (const [gameId, players] of groupBy(placed, ({ gameId }) => gameId)) {
    const invitations = players.map(({ user, person }) => ({ id: user.id, team: person.team }));
    if (gameId) invitePlayers(call, gameId, invitations);
  }
  return placed.map(({ user, person, match, card, gameId }) => ({
    ...user,
    password: card?.password ?? null,
    created: !match,
    section: person.section,
    gameId,
    company: gameId ? companyRow(db, found(companyIdOf(db, gameId, user.id))).name : null,
  }));
}

async function withCard(entry: Entry, renew: boolean): Promise<Entry> {
  if (entry.match && !(renew && entry.match.managed)) return entry;
  const password = cardPassword();
  return { ...entry, card: { password, passwordHash: await hashInBulk(password) } };
}

async function importNow(call: ImportCall, commit: Commit): Promise<ImportOutcome> {
  const { db, live, caller, body } = call;
  const matches = matchPeople(db, caller, body.people, body.gameId);
  const staff = matches.find((match) => match && isStaff(match.user.role));
  if (staff) throw new ApiError('games.not-a-player', { name: staff.user.email ?? '' }, 400);
  refuseUnlessAllFit(db, caller, body, matches);

  const entries = body.people.map((person, index) => ({ person, match: matches[index] }));
  const people: ImportedPerson[] = [];
  while (people.length < entries.length) {
    const next = entries.slice(people.length, people.length + peoplePerCommit);
    const ready = await Promise.all(next.map((entry) => withCard(entry, body.renewPasswords)));
    people.push(...(await commit(() => store(call, ready))));
    live.toUsers([caller.id], { type: 'import-progress', done: people.length, total: entries.length });
  }
  const gameIds = new Set(people.flatMap(({ gameId }) => gameId ?? []));
  return { people, games: [...gameIds].map((gameId) => gameRow(db, gameId)) };
}

export const importList = (call: ImportCall, commit: Commit): Promise<ImportOutcome> =>
  oneAtATime(importNow, call, commit);
