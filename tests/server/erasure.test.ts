import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createCoach, createOwner, password, setUpClass, signIn, type Actor } from '../support/class';
import { testHost } from '../support/host';
import { pixel } from '../support/picture';

const teams = { 'Boutique Yasmine': ['yasmine7'], Byrsa: ['hedi', 'chloe'] };
const identity = { displayName: 'Yasmine Zouari', email: 'y.zouari@example.org', age: 23 };

async function playedClass() {
  const host = await testHost();
  const room = await setUpClass(host, { teams });
  const yasmine = room.players[0]!;
  const upload = await yasmine.api('POST /v1/media_objects', { file: new File([pixel], 'zouari.png'), body: {} });
  await yasmine.api('PUT /v1/users/:userId', { userId: yasmine.id, body: { ...identity, image: upload['@id'] } });
  await yasmine.decide({ price: 111 });
  await room.pass();
  await room.coach.api('PUT /v1/games/:gameId/marks/:userId/override', {
    gameId: room.gameId,
    userId: yasmine.id,
    body: { override: { mark: 10, comment: 'Yasmine missed the debrief' } },
  });
  return { host, ...room, yasmine, upload };
}

test('the export holds the account, decisions, results and pictures, and no secret or classmate', async () => {
  const { coach, gameId, players } = await playedClass();
  const exportOf = async ({ api, id }: (typeof players)[0]) =>
    (await api('GET /v1/users/:userId/data', { userId: id })).blob.text();
  expect(JSON.parse(await exportOf(players[0]!))).toMatchObject({
    account: identity,
    pictures: [{ base64: pixel.toString('base64') }],
    games: [
      { attendance: [{ quarter: 1, present: 1 }], decisions: [{ values: { price: 111 } }], results: [{ round: 1 }] },
    ],
  });
  expect(await exportOf(players[2]!)).not.toMatch(/argon2|hedi/);
  expect(await exportOf(players[0]!)).not.toContain('missed the debrief');
  await coach.api('PUT /v1/games/:gameId/marks', { gameId, body: { published: true } });
  expect(await exportOf(players[0]!)).toContain('missed the debrief');
});

test('erasure leaves the results whole, and once the coach has reworded its mentions, the name nowhere', async () => {
  const { host, coach, gameId, yasmine, upload, pass } = await playedClass();
  await coach.api('POST /v1/games/:gameId/messages', { gameId, body: { text: 'Well done, YASMINE and Hedi!' } });
  const results = () => coach.api('GET /v1/results/game/:gameId', { gameId });
  const before = await results();
  const traces = () =>
    readdirSync(host.dataDir)
      .filter((file) => /\.(sqlite|db)(-wal)?$/.test(file) && !file.includes('lock'))
      .flatMap((file) => readFileSync(join(host.dataDir, file), 'latin1').match(/yasmine|zouari/gi) ?? []);
  expect(traces()).not.toEqual([]);

  const userId = yasmine.id;
  await coach.api('DELETE /v1/users/:userId', { userId });
  const mentions = await coach.api('GET /v1/mentions');
  expect(mentions.map(({ text }) => text)).toEqual(['Boutique Yasmine', 'Well done, YASMINE and Hedi!']);
  for (const { digest, text } of mentions) {
    const body = { text: text.replace(/yasmine/i, 'Iris') };
    await coach.api('PUT /v1/games/:gameId/mentions/:digest', { gameId, digest, body });
  }
  const anonymous = { companyName: 'Boutique Iris', username: `anonymous-${userId}` };
  expect(await results()).toEqual(
    before.map((result) => (result.userId === userId ? { ...result, ...anonymous } : result)),
  );
  expect(await coach.api('GET /v1/gamesassiduity/:gameId', { gameId })).toContainEqual(
    expect.arrayContaining([anonymous.username, 1]),
  );
  expect(traces()).toEqual([]);
  expect((await fetch(host.playerUrl + upload['@id'])).status).toBe(404);
  await expect(yasmine.api('GET /v1/me')).rejects.toMatchObject({ code: 'signed-out' });
  await expect(coach.api('PUT /v1/users/:userId', { userId, body: { enabled: true } })).rejects.toMatchObject({
    status: 404,
  });
  expect((await coach.api('GET /v1/user/user')).map(({ username }) => username)).toEqual(['hedi', 'chloe']);
  await pass();
});

test('before any result, the seat goes too; a player erases themselves with their password', async () => {
  const host = await testHost();
  const { coach, gameId, players } = await setUpClass(host, { teams, start: false });
  const erase = (currentPassword: string) => players[0]!.api('POST /v1/me/erasure', { body: { currentPassword } });
  await expect(erase('a-guess')).rejects.toMatchObject({ code: 'users.wrong-password' });
  await erase(password);
  expect((await coach.api('GET /v1/games/:gameId', { gameId })).companies).toMatchObject([{ name: 'Byrsa' }]);
  await expect(signIn(host.playerUrl, 'yasmine7')).rejects.toMatchObject({ code: 'wrong-credentials' });
});

test.each(['Team', 'Max', 'late', '王伟'])(
  'erasing somebody called %s rewrites no text of others',
  async (displayName) => {
    const teams = { 'Team 1': ['one'], 'Max Profit': ['two'], [displayName]: ['three', 'four'] };
    const { coach, gameId, players, pass } = await setUpClass(await testHost(), { teams });
    const text = 'Team 2 and Max are late, 请王伟回答';
    await coach.api('POST /v1/games/:gameId/messages', { gameId, body: { text } });
    const fine = { companyId: players[1]!.companyId, body: { amount: -50, reason: text } };
    await coach.api('POST /v1/companies/:companyId/adjustments', fine);
    await pass();
    const shown = async () => ({
      names: (await coach.api('GET /v1/games/:gameId', { gameId })).companies.map(({ name }) => name),
      log: await coach.api('GET /v1/games/:gameId/log', { gameId }),
      notices: await players[3]!.api('GET /v1/notifications'),
    });
    const before = await shown();
    for (const { api, id } of players.slice(0, 3)) {
      await api('PUT /v1/users/:userId', { userId: id, body: { displayName } });
      await api('POST /v1/me/erasure', { body: { currentPassword: password } });
    }
    expect(await shown()).toEqual(before);

    const mentions = await coach.api('GET /v1/mentions');
    expect(mentions.filter((mention) => mention.text === text).map(({ kind }) => kind)).toEqual(['message', 'reason']);
    expect((await coach.api('GET /v1/notifications'))[0]).toMatchObject({ kind: 'mentions-left', gameId });
    for (const { digest } of mentions)
      await coach.api('PUT /v1/games/:gameId/mentions/:digest', { gameId, digest, body: {} });
    expect([await coach.api('GET /v1/mentions'), await shown()]).toEqual([[], before]);
  },
);

test('a company named after its sole player, and a game of their own, lose the name at once', async () => {
  const host = await testHost();
  const { coach, players, pass } = await setUpClass(host, { teams: { Yasmine7: ['yasmine7'], Byrsa: ['hedi'] } });
  const { api, id: userId, companyId } = players[0]!;
  const solo = { product: 1, quarterCount: 2, level: 1, difficulty: 'easy', rivals: 1 } as const;
  const { id: gameId } = await api('POST /v1/individual_games', { body: { ...solo, companyName: 'Chez Yasmine' } });
  await pass();
  await coach.api('DELETE /v1/users/:userId', { userId });
  const anonymous = { name: `Anonymous ${userId}` };
  expect(await coach.api('GET /v1/companies/:companyId', { companyId })).toMatchObject(anonymous);
  expect(await coach.api('GET /v1/games/:gameId', { gameId })).toMatchObject(anonymous);
  expect(await coach.api('GET /v1/mentions')).toEqual([]);
});

test.each([
  ['made a player', (owner, { id }) => owner.api('PUT /v1/users/:userId', { userId: id, body: { role: 'ROLE_USER' } })],
  ['erased', (owner, { id }) => owner.api('DELETE /v1/users/:userId', { userId: id })],
  ['gone of their own accord', (_, { api }) => api('POST /v1/me/erasure', { body: { currentPassword: password } })],
] as [string, (owner: Actor, coach: Actor) => Promise<unknown>][])(
  'the games of a coach who is %s keep a coach',
  async (_how, leave) => {
    const owner = await createOwner(await testHost());
    const [coach, colleague] = [await createCoach(owner), await createCoach(owner, 'colleague')];
    const create = (name: string, admins: number[]) =>
      coach.api('POST /v1/game', { body: { name, product: 1, admins } });
    const [alone, shared] = [await create('Alone', []), await create('Shared', [colleague.id])];
    const { soleGames } = await owner.api('GET /v1/users/:userId', { userId: coach.id });
    expect(soleGames).toEqual([{ id: alone.id, name: 'Alone' }]);
    await leave(owner, coach);
    expect(await owner.api('GET /v1/gamesadmin/:adminId', { adminId: 0 })).toMatchObject([
      { id: shared.id, admin: [{ id: colleague.id }] },
      { id: alone.id, admin: [{ id: owner.id }] },
    ]);
    expect(await owner.api('GET /v1/notifications')).toMatchObject([{ kind: 'game-inherited', gameId: alone.id }]);
  },
);
