import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createApi } from '@shared/api/client';
import { connect } from '@server/db/driver';
import { storeFile } from '@server/db/open';
import { createCoach, createOwner, createPlayers, setUpClass, signIn, type Actor } from '../support/class';
import { temporaryFolder, testHost } from '../support/host';
import { inStore } from '../support/saved-files';

const email = 'amira@example.org';
const forbidden = { code: 'forbidden' };

/** Amira is in the teacher's class. Their colleague has an empty game. */
async function twoCoaches() {
  const host = await testHost();
  const owner = await createOwner(host);
  const [teacher, colleague] = [await createCoach(owner, 'teacher'), await createCoach(owner, 'colleague')];
  const lesson = await setUpClass(host, { coach: teacher, teams: { Atlas: ['amira'] } });
  const amira = lesson.players[0]!;
  await teacher.api('POST /v1/class_lists', {
    body: { people: [{ displayName: 'amira', email, studentId: 'S-4401' }] },
  });
  const body = { name: 'Evening', product: 1, quarterCount: 2, private: false };
  const { id: gameId, joinCode } = await colleague.api('POST /v1/game', { body });
  const invite = () => colleague.api('POST /v1/invit/game/:gameId', { gameId, body: [{ id: amira.id }] });
  const join = () => amira.api('POST /v1/join/:code/me', { code: joinCode!, body: { companyName: 'Dido' } });
  return { host, owner, teacher, colleague, lesson, amira, userId: amira.id, gameId, invite, join };
}
type School = Awaited<ReturnType<typeof twoCoaches>>;

const managedBy = async (coach: Actor) => (await coach.api('GET /v1/user/user')).map(({ username }) => username);

test.each<[string, (school: School) => Promise<unknown>]>([
  ['an invitation', ({ invite }) => invite()],
  [
    'a class list',
    ({ colleague, gameId }) =>
      colleague.api('POST /v1/class_lists', {
        body: { people: [{ displayName: 'Taken', email, studentId: 'X-1' }], gameId, renewPasswords: true },
      }),
  ],
  [
    'a public game',
    ({ amira, gameId }) => amira.api('POST /v1/games/:gameId/entry', { gameId, body: { companyName: 'Dido' } }),
  ],
])("a seat from %s grants nothing over another coach's player", async (_way, seat) => {
  const school = await twoCoaches();
  const { host, teacher, colleague, userId, gameId } = school;
  const { api } = colleague;
  await seat(school);
  await createApi(host.playerUrl)('POST /password_reset', { body: { email } });
  await expect.poll(() => teacher.api('GET /v1/reset_requests')).toHaveLength(1);

  for (const attempt of [
    () => api('GET /v1/users/:userId', { userId }),
    () => api('GET /v1/users/:userId/data', { userId }),
    () => api('PUT /v1/users/:userId', { userId, body: { password: 'taken-over' } }),
    () => api('DELETE /v1/users/:userId', { userId }),
    () => api('POST /v1/users/:userId/sign_in_code', { userId }),
    () => api('DELETE /v1/reset_requests/:userId', { userId }),
    () => api('POST /v1/games/:gameId/players/:userId/sign_in_code', { gameId, userId }),
    () => api('PUT /v1/games/:gameId/players/:userId', { gameId, userId, body: { displayName: 'Taken' } }),
  ])
    await expect(attempt()).rejects.toMatchObject(forbidden);
  expect([await managedBy(colleague), await api('GET /v1/reset_requests')]).toEqual([[], []]);
  expect(await api('GET /v1/users_assigned/game/:gameId', { gameId })).toMatchObject([{ email: null, managed: false }]);
  expect(JSON.stringify(await api('GET /v1/games/:gameId/marks', { gameId }))).not.toContain('S-4401');

  const { blob } = await api('POST /v1/game_files/game/:gameId', { gameId });
  expect(gunzipSync(await blob.arrayBuffer()).toString('latin1')).not.toMatch(/argon2|S-4401/);
  await api('POST /v1/game_files', { file: blob, body: { existing: 'copy' } });
  expect(await managedBy(colleague)).toEqual([]);

  const data = JSON.parse(await (await teacher.api('GET /v1/users/:userId/data', { userId })).blob.text());
  expect(data).toMatchObject({ account: { displayName: 'amira', studentId: 'S-4401' }, games: [{ company: 'Atlas' }] });
  await signIn(host.playerUrl, 'amira');
});

test('joining with the code makes a player the coach’s once they are admitted, and a reset is told', async () => {
  const { teacher, colleague, lesson, userId, gameId, join } = await twoCoaches();
  await colleague.api('POST /v1/games/:gameId/bots', { gameId, body: { count: 1, difficulty: 'easy' } });
  await colleague.api('POST /v1/rounds/pass0/:gameId', { gameId });
  await join();
  expect(await managedBy(colleague)).toEqual([]);
  await colleague.api('PUT /v1/games/:gameId/join_requests/:userId', { gameId, userId, body: { admit: true } });
  expect(await managedBy(colleague)).toEqual(['amira']);

  await colleague.api('PUT /v1/users/:userId', { userId, body: { password: 'another-one' } });
  await colleague.api('PUT /v1/users/:userId', { userId, body: { email: 'other@example.org' } });
  await colleague.api('POST /v1/users/:userId/sign_in_code', { userId });
  await colleague.api('POST /v1/games/:gameId/players/:userId/sign_in_code', { gameId, userId });
  await colleague.api('POST /v1/class_lists', { body: { people: [{ displayName: 'amira' }], renewPasswords: true } });
  const told = await teacher.api('GET /v1/notifications');
  expect(told).toMatchObject(Array(5).fill({ kind: 'login-reset', details: { player: 'amira', coach: 'colleague' } }));
  const log = await teacher.api('GET /v1/games/:gameId/log', { gameId: lesson.gameId });
  expect(log[0]).toMatchObject({ action: 'users.login-reset', by: 'colleague', details: { player: 'amira' } });
  expect(await colleague.api('GET /v1/notifications')).toEqual([]);
  await expect(colleague.api('DELETE /v1/users/:userId', { userId })).rejects.toMatchObject({
    code: 'users.plays-elsewhere',
  });
});

test('the invitation list holds own players and those with no coach, and an administrator gives others', async () => {
  const { host, owner, colleague, userId, gameId } = await twoCoaches();
  await createPlayers(host, owner, ['enrolled']);
  await setUpClass(host, { coach: owner, teams: { Byrsa: ['owners'] } });
  const [own] = await createPlayers(host, colleague, ['own']);
  const listed = async () =>
    (await colleague.api('GET /v1/users_not_assigned/game/:gameId', { gameId })).map(({ username }) => username);
  expect(await listed()).toEqual(['enrolled', 'own']);

  const change = (body: object) => owner.api('PUT /v1/users/:userId/players', { userId: colleague.id, body });
  expect(await change({ give: [userId] })).toEqual([
    { id: own!.id, given: false },
    { id: userId, given: true },
  ]);
  expect([await listed(), await managedBy(colleague)]).toEqual([
    ['amira', 'enrolled', 'own'],
    ['amira', 'own'],
  ]);
  await expect(change({ give: [owner.id] })).rejects.toMatchObject({ code: 'games.not-a-player' });
  await change({ takeBack: [userId, own!.id] });
  expect(await managedBy(colleague)).toEqual(['own']);
});

test('coaches keep the players that a seat gave them in 0.1', async () => {
  const dataDir = temporaryFolder();
  writeFileSync(storeFile(dataDir), gunzipSync(readFileSync('tests/fixtures/store-0.1.0.sqlite.gz')));
  const released = connect(storeFile(dataDir));
  released.exec(`update users set createdBy = null; update users set role = 'ROLE_ADMIN' where username = 'coach'`);
  const seated = released
    .prepare(
      'select distinct username from users join seats on userId = id where gameId in (select gameId from gameAdmins) and not erased order by id',
    )
    .pluck()
    .all();
  const lastNotification = released.prepare(`select seq from sqlite_sequence where name = 'notifications'`);
  const before = lastNotification.all();
  released.close();
  const host = await testHost({ dataDir });
  expect(seated).toContain('amira');
  expect(await managedBy(await signIn(host.consoleUrl, 'coach'))).toEqual(seated);
  expect(inStore(host, (store) => store.prepare(lastNotification.source).all())).toEqual(before);
});
