import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createCoach, password, setUpClass, signIn } from '../support/class';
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

test('erasure leaves the results whole, and the name nowhere in the store', async () => {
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
  const anonymous = { companyName: `Boutique Anonymous ${userId}`, username: `anonymous-${userId}` };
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

test("a coach cannot erase another coach's player, and a deleted coach's game lives on", async () => {
  const { coach: owner, yasmine } = await playedClass();
  const coach = await createCoach(owner);
  const { id: gameId } = await coach.api('POST /v1/game', { body: { name: 'Evening', id_product: 1 } });
  await coach.api('POST /v1/invit/game/:gameId', { gameId, body: [{ id: yasmine.id }] });
  await expect(coach.api('DELETE /v1/users/:userId', { userId: yasmine.id })).rejects.toMatchObject({
    code: 'users.plays-elsewhere',
  });
  await owner.api('DELETE /v1/users/:userId', { userId: coach.id });
  expect(await owner.api('GET /v1/games/:gameId', { gameId })).toMatchObject({ admin: [], companyCount: 1 });
});
