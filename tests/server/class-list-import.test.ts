import { expect, test } from 'vitest';
import { createApi } from '@shared/api/client';
import { limits } from '@shared/domain/limits';
import { query } from '@server/db/query';
import { openStore } from '@server/db/open';
import { createCoach, createOwner, type Actor } from '../support/class';
import { testHost } from '../support/host';
import { listenAs } from '../support/live';

const preview = (coach: Actor, text: string) =>
  coach.api('POST /v1/class_lists/preview', { file: new File([text], 'class.csv'), body: {} });

const importText = async (coach: Actor, text: string, options = {}) =>
  coach.api('POST /v1/class_lists', { body: { people: (await preview(coach, text)).people, ...options } });

async function school() {
  const host = await testHost();
  const owner = await createOwner(host);
  const coach = await createCoach(owner);
  const { id: gameId } = await coach.api('POST /v1/game', { body: { name: 'Budgets', id_product: 1, nbTurns: 4 } });
  const logIn = ({ username, password }: { username: string; password: string | null }) =>
    createApi(host.playerUrl)('POST /login', { body: { username, password: password ?? '' } });
  return { host, owner, coach, gameId, logIn };
}

const register = `Name,Email,Team,Section,Student ID,ID,Login
Inès Ben Amor,ines@example.org,Rouge,L1,S-10001,71,ibenamor
Noé Lebœuf,,rouge,L1,S-10002,72,nleboeuf
سامي الكافي,,,L2,S-10003,73,skefi`;

test('a preview stores nothing; an import makes accounts that log in, teams and identifiers', async () => {
  const { coach, gameId, logIn } = await school();
  await preview(coach, register);
  expect(await coach.api('GET /v1/user/user')).toEqual([]);

  const desk = await listenAs(coach);
  const { people } = await importText(coach, register, { gameId });
  expect(await desk.next('import-progress')).toMatchObject({ done: 3, total: 3 });
  expect(people.map(({ company }) => company)).toEqual(['Rouge', 'Rouge', 'سامي الكافي']);
  for (const person of people) {
    expect(`${person.username} ${person.password}`).toMatch(/^[a-z]+\d+ [a-z]{6}\d\d$/);
    expect((await logIn(person)).user.displayName).toBe(person.displayName);
  }
  const { blob } = await coach.api('GET /v1/users/:userId/data', { userId: people[0]!.id });
  expect(JSON.parse(await blob.text()).account).toMatchObject({
    studentId: 'S-10001',
    lmsId: '71',
    lmsLogin: 'ibenamor',
    section: 'L1',
  });
});

test.each([
  ['identifiers', register],
  ['names only, with namesakes', 'Mohamed Ali\nAli Mohamed\nMohamed Ali'],
])('importing twice adds nobody twice, even at the same moment: %s', async (_kind, text) => {
  const { coach, gameId, logIn } = await school();
  const outcomes = await Promise.all([importText(coach, text, { gameId }), importText(coach, text, { gameId })]);
  const [first, second] = outcomes.sort((a, b) => Number(b.people[0]!.created) - Number(a.people[0]!.created));
  expect(second.people).toEqual(first.people.map((person) => ({ ...person, created: false, password: null })));
  expect(await coach.api('GET /v1/user/user')).toHaveLength(3);
  await logIn(first.people[2]!);
});

test('a mended list finds its people, and tells newcomers from them', async () => {
  const { coach } = await school();
  await importText(coach, register);
  const { people } = await preview(
    coach,
    `Name,Email,Student ID,ID
Inès Trabelsi,INES@example.org,,
Noé Leboeuf,,S-10002,
سامي الكافي,,S-20000,
سامي الغربي,,,73
سامِي الكافي,,,`,
  );
  expect(people.map(({ account }) => account?.by)).toEqual(['email', 'identifier', undefined, undefined, 'name']);
});

test('a namesake can be declared another person, and lost cards can be replaced', async () => {
  const { coach, logIn } = await school();
  const [first] = (await importText(coach, 'Mohamed Ali')).people;
  const separate = await coach.api('POST /v1/class_lists', {
    body: { people: [{ displayName: 'Mohamed Ali', separate: true }] },
  });
  expect(separate.people).toMatchObject([{ created: true }]);

  const [renewed] = (await importText(coach, 'Mohamed Ali', { renewPasswords: true })).people;
  expect((await logIn(renewed!)).user.id).toBe(first!.id);
  await expect(logIn(first!)).rejects.toMatchObject({ code: 'wrong-credentials' });
});

test('each section gets its own game and seed, once', async () => {
  const { host, coach, gameId } = await school();
  const { games, people } = await importText(coach, register, { gameId, gamePerSection: true });
  expect(games.map(({ name }) => name)).toEqual(['Budgets · L1', 'Budgets · L2']);
  expect(people.map((person) => person.gameId)).toEqual([games[0]!.id, games[0]!.id, games[1]!.id]);
  expect((await importText(coach, register, { gameId, gamePerSection: true })).games).toEqual(games);

  const db = openStore(host.dataDir);
  expect(db.all(query.selectFrom('games').select('seed').distinct())).toHaveLength(3);
  db.close();
});

test('a list seats nobody in an archived game, where they could not play', async () => {
  const { coach, gameId } = await school();
  const bySection = { gameId, gamePerSection: true };
  async function playAndArchive(gameId: number) {
    await coach.api('POST /v1/rounds/pass0/:gameId', { gameId });
    await coach.api('POST /v1/rounds/pass/:gameId', { gameId });
    expect(await coach.api('DELETE /v1/games/:gameId', { gameId })).toMatchObject({ archived: true });
  }
  const [first, second] = (await importText(coach, register, bySection)).games;
  await playAndArchive(first!.id);
  const [renewed, kept] = (await importText(coach, register, bySection)).games;
  expect(renewed!.id).not.toBe(first!.id);
  expect(kept).toEqual(second);
  await expect(importText(coach, register, { gameId: first!.id })).rejects.toMatchObject({ code: 'game-archived' });
});

test("a list gives no hold on staff, on another coach's passwords or on their game", async () => {
  const { owner, coach, gameId, logIn } = await school();
  const [ines] = (await importText(coach, register)).people;
  const other = await createCoach(owner, 'other');
  await expect(importText(other, register, { gameId })).rejects.toMatchObject({ code: 'forbidden' });
  const { people } = await importText(other, register, { renewPasswords: true });
  expect(people).toMatchObject([{ id: ines!.id, password: null }, { created: true }, { created: true }]);
  await logIn(ines!);

  const email = 'owner@example.org';
  await owner.api('PUT /v1/users/:userId', { userId: owner.id, body: { email } });
  expect((await preview(coach, `Name,Email\nThe Owner,${email}`)).problems).toMatchObject([{ reason: 'teacher' }]);
  const body = { people: [{ displayName: 'The Owner', email }], renewPasswords: true };
  await expect(coach.api('POST /v1/class_lists', { body })).rejects.toMatchObject({ code: 'games.not-a-player' });
});

test('a list that does not fit is refused before anybody is created', async () => {
  const { coach, gameId } = await school();
  const people = Array.from({ length: limits.companiesPerGame + 1 }, (_, index) => ({
    displayName: `Player ${index}`,
  }));
  await expect(coach.api('POST /v1/class_lists', { body: { people, gameId } })).rejects.toMatchObject({
    code: 'game-full',
  });
  await expect(preview(coach, 'a'.repeat(limits.classListBytes + 1))).rejects.toMatchObject({ code: 'too-large' });
  expect(await coach.api('GET /v1/user/user')).toEqual([]);
});
