import { describe, expect, test } from 'vitest';
import { createApi } from '@shared/api/client';
import type { ListImport } from '@shared/api/schemas/class-list';
import { limits } from '@shared/domain/limits';
import { query } from '@server/db/query';
import { openStore } from '@server/db/open';
import { rosterOf } from '@server/features/marks/roster';
import { createCoach, createOwner, type Actor } from '../support/class';
import { testHost } from '../support/host';
import { listenAs } from '../support/live';

const preview = (coach: Actor, text: string, body = {}) =>
  coach.api('POST /v1/class_lists/preview', { file: new File([text], 'class.csv'), body });

const importText = async (coach: Actor, text: string, options = {}) =>
  coach.api('POST /v1/class_lists', { body: { people: (await preview(coach, text)).people, ...options } });

async function school() {
  const host = await testHost();
  const owner = await createOwner(host);
  const coach = await createCoach(owner);
  const { id: gameId } = await coach.api('POST /v1/game', { body: { name: 'Budgets', product: 1, quarterCount: 4 } });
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

describe('a corrected list', () => {
  async function imported(text: string, options = {}) {
    const { host, owner, coach, gameId } = await school();
    const { people, games } = await importText(coach, text, { gameId, ...options });
    const teams = async (id = gameId) =>
      (await coach.api('GET /v1/games/:gameId', { gameId: id })).companies
        .map(({ name, players }) => `${name}: ${players.map(({ displayName }) => displayName).join(', ')}`)
        .sort();
    const read = async (text: string) => (await preview(coach, text, { gameId, ...options })).people;
    const send = (people: ListImport['people'], more = {}) =>
      coach.api('POST /v1/class_lists', { body: { people, gameId, ...options, ...more } });
    const start = (id = gameId) => coach.api('POST /v1/rounds/pass0/:gameId', { gameId: id });
    return { host, owner, coach, gameId, people, games, teams, read, send, start };
  }

  test('mends names and addresses as the preview says, and an empty cell takes nothing away', async () => {
    const { coach, teams, read, send } = await imported(
      'Name,Email,SID\nAli Keif,ali@exmaple.org,44012\nEva Roux,jo@example.org,\nJo Li,eva@example.org,\nMax Ott,max@example.org,44015',
    );
    const list =
      'Name,Email,SID\nAli Kefi,ali@example.org,44012\nEva Roux,eva@example.org,\nJo Li,jo@example.org,\nMax Ott,,';
    const people = await read(list);
    expect(people.map(({ changes }) => changes.map(({ from, to }) => `${from} > ${to}`))).toEqual([
      ['Ali Keif > Ali Kefi', 'ali@exmaple.org > ali@example.org'],
      ['jo@example.org > eva@example.org'],
      ['eva@example.org > jo@example.org'],
      [],
    ]);
    await send(people);
    await send(await read('Email\nmax@example.org'));
    expect((await coach.api('GET /v1/user/user')).map(({ displayName, email }) => `${displayName} ${email}`)).toEqual([
      'Ali Kefi ali@example.org',
      'Eva Roux eva@example.org',
      'Jo Li jo@example.org',
      'Max Ott max@example.org',
    ]);
    expect(await teams()).toContain('Ali Kefi: Ali Kefi');
    expect((await read(list)).flatMap(({ changes }) => changes)).toEqual([]);
  });

  test('forms its teams before the start, and afterwards only offers to', async () => {
    const { coach, gameId, teams, read, send, start } = await imported('Ali Kefi\nEva Roux\nJo Li');
    const first = await read('Name,Team\nAli Kefi,Owls\nEva Roux,Owls\nJo Li,Foxes');
    expect(first[0]!.move).toEqual({ from: 'Ali Kefi', to: 'Owls', offered: false });
    await send(first);
    expect(await teams()).toEqual(['Foxes: Jo Li', 'Owls: Ali Kefi, Eva Roux']);

    await start();
    const companyId = (await coach.api('GET /v1/games/:gameId', { gameId })).companies[1]!.id;
    await coach.api('PUT /v1/companies/:companyId', { companyId, body: { name: 'Fox & Co' } });
    const second = await read('Name,Team\nAli Kefi,Owls\nEva Roux,Foxes\nJo Li,Foxes\nMax Ott,Foxes');
    expect(second.map(({ move }) => move)).toEqual([null, { from: 'Owls', to: 'Fox & Co', offered: true }, null, null]);
    await send(second);
    expect(await teams()).toEqual(['Fox & Co: Jo Li, Max Ott', 'Owls: Ali Kefi, Eva Roux']);
    await send(second.map((person) => ({ ...person, acceptsMove: true })));
    expect(await teams()).toEqual(['Fox & Co: Eva Roux, Jo Li, Max Ott', 'Owls: Ali Kefi']);
  });

  test('names a company whose grant would go with its last player, and keeps a copy', async () => {
    const { coach, gameId, read, send } = await imported('Ali Kefi\nEva Roux');
    const companyId = (await coach.api('GET /v1/games/:gameId', { gameId })).companies[0]!.id;
    await coach.api('POST /v1/companies/:companyId/adjustments', { companyId, body: { amount: 500, reason: 'Pitch' } });
    const list = 'Name,Team\nAli Kefi,Owls\nEva Roux,Owls';
    const preview = await coach.api('POST /v1/class_lists/preview', {
      file: new File([list], 'list.csv'),
      body: { gameId },
    });
    expect(preview.deserted).toEqual([{ id: companyId, name: 'Ali Kefi' }]);
    await send(await read(list));
    expect(await coach.api('GET /v1/kept_games')).toMatchObject([{ gameId, reason: 'company' }]);
  });

  test('gives somebody who changed section one seat, in the new game or, once it has started, the old', async () => {
    const list = (section: string) => `Name,Class\nAli Kefi,Mon\nEva Roux,${section}\nJo Li,Fri`;
    const { games, teams, read, send, start } = await imported(list('Mon'), { gamePerSection: true });
    const seated = () => Promise.all(games.map(({ id }) => teams(id)));
    const moved = [['Ali Kefi: Ali Kefi'], ['Eva Roux: Eva Roux', 'Jo Li: Jo Li']];
    await send(await read(list('Fri')));
    expect(await seated()).toEqual(moved);

    await start(games[1]!.id);
    const back = await read(list('Mon'));
    expect(back[1]!.move).toEqual({ from: 'Budgets · Fri', to: 'Budgets · Mon', offered: true });
    expect((await send(back)).people[1]).toMatchObject({ created: false, gameId: games[1]!.id });
    expect(await seated()).toEqual(moved);
  });

  test("keeps the sections' teams and namesakes apart, in one list or in two", async () => {
    const headings = 'Class,Team,Name\n';
    const [morning, evening] = ['AM,T1,Ali Kefi\nAM,T1,Eva Roux\n', 'PM,T1,Ali Kefi\nPM,T1,Jo Li\n'];
    const { teams, read, send } = await imported(headings + morning);
    await send(await read(headings + evening));
    expect(await teams()).toEqual(['T1 · PM: Ali Kefi, Jo Li', 'T1: Ali Kefi, Eva Roux']);
    await send(await read(headings + morning + evening));
    expect(await teams()).toEqual(['T1 · AM: Ali Kefi, Eva Roux', 'T1 · PM: Ali Kefi, Jo Li']);
    await send(await read(headings + morning + evening), { teamsAcrossSections: true });
    expect(await teams()).toEqual(['T1: Ali Kefi, Eva Roux, Ali Kefi, Jo Li']);
  });

  test('gives a disabled student no card', async () => {
    const { coach, people, send } = await imported('Ali Kefi\nEva Roux');
    await coach.api('PUT /v1/users/:userId', { userId: people[0]!.id, body: { enabled: false } });
    const again = await preview(coach, 'Ali Kefi\nEva Roux');
    expect(again.problems).toMatchObject([{ row: 1, reason: 'inactive' }]);
    expect((await send(again.people, { renewPasswords: true })).people).toMatchObject([{ displayName: 'Eva Roux' }]);
  });

  test("changes nothing in another coach's player, yet fills its own gradebook", async () => {
    const { host, owner, gameId, people } = await imported('Name,Email,SID\nAli Kefi,ali@example.org,44012');
    const other = await createCoach(owner, 'other');
    const game = await other.api('POST /v1/game', { body: { name: 'Evening', product: 1 } });
    const list = 'Name,Email,SID\nA. Kefi,ali@example.org,E-77';
    await expect(preview(other, list, { gameId })).rejects.toMatchObject({ code: 'forbidden' });
    expect((await preview(other, list)).people).toMatchObject([{ account: { managed: false }, changes: [] }]);
    await importText(other, list, { gameId: game.id });
    const store = openStore(host.dataDir);
    expect([gameId, game.id].map((id) => rosterOf(store, id))).toMatchObject([
      [{ userId: people[0]!.id, displayName: 'Ali Kefi', studentId: '44012' }],
      [{ userId: people[0]!.id, email: 'ali@example.org', studentId: 'E-77' }],
    ]);
    store.close();
  });
});
