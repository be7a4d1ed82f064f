import { describe, expect, test } from 'vitest';
import { createApi } from '@shared/api/client';
import { signedOutCloseCode } from '@shared/api/pushes';
import {
  actor,
  createCoach,
  createOwner,
  createPlayers,
  password,
  setUpClass,
  signIn,
  type Actor,
} from '../support/class';
import { testHost } from '../support/host';
import { listenAs } from '../support/live';
import { pixel } from '../support/picture';

const amira = { username: 'amira', email: 'amira@example.museum', password, age: 20 };
const forbidden = { code: 'forbidden' };
const update = (by: Actor, userId: number, body: object) => by.api('PUT /v1/users/:userId', { userId, body });

async function office() {
  const host = await testHost();
  return { host, owner: await createOwner(host) };
}

describe('the forms', () => {
  test('a new user needs each field, and names the one that is wrong', async () => {
    const { owner } = await office();
    const cases = [
      ...['username', 'email', 'password', 'age', 'image', 'role'].map((field) => [field, null, 'required']),
      ['email', 'amira@example', 'invalid-email'],
      ['age', 'twenty', 'not-a-number'],
      ['password', 'abc', 'password-too-short'],
    ];
    for (const [field, value, problem] of cases) {
      const call = owner.api('POST /v1/users', { body: { ...amira, [field!]: value } });
      await expect(call).rejects.toMatchObject({ status: 400, details: { field, problem } });
    }
    const foreign = owner.api('POST /v1/users', { body: { ...amira, image: '/somewhere.png' } });
    await expect(foreign).rejects.toMatchObject({ code: 'media.unknown' });
    expect(await owner.api('GET /v1/user/user')).toEqual([]);
  });

  test('a new user’s role may be written as a record shows it', async () => {
    const { owner } = await office();
    const ways = [
      { roles: ['ROLE_ADMIN'] },
      { role: { id: 2, name: 'ROLE_ADMIN' } },
      { role: 'ROLE_ADMIN', roles: [] },
    ];
    const body = ways.map((way, index) => ({ username: `coach${index}`, password, ...way }));
    const created = await owner.api('POST /v1/multiple_users', { body });
    expect(created.map(({ role }) => role.name)).toEqual(['ROLE_ADMIN', 'ROLE_ADMIN', 'ROLE_ADMIN']);
    const coach = await signIn(owner.origin, 'coach0');
    await expect(coach.api('POST /v1/users', { body: { ...amira, roles: ['ROLE_ADMIN'] } })).rejects.toMatchObject(
      forbidden,
    );
    const short = owner.api('POST /v1/users', { body: { ...amira, password: 'sixsix', roles: ['ROLE_ADMIN'] } });
    await expect(short).rejects.toMatchObject({ details: { problem: 'staff-password-too-short' } });
  });

  test('an update keeps what it does not name, and cannot take away an address or an age', async () => {
    const { host, owner } = await office();
    const created = await owner.api('POST /v1/users', { body: { ...amira, image: 'avatar:4' } });
    expect(await update(owner, created.id, { age: 21 })).toEqual({ ...created, age: 21 });
    expect(await update(owner, created.id, created)).toEqual(created);
    for (const field of ['username', 'email', 'age']) {
      await expect(update(owner, created.id, { [field]: null })).rejects.toMatchObject({
        details: { field, problem: 'required' },
      });
    }
    const [listed] = await createPlayers(host, owner, ['hedi']);
    expect(await update(owner, listed!.id, { displayName: 'Hédi', email: null, age: null })).toMatchObject({
      age: null,
    });
    await expect(update(owner, listed!.id, { username: 'AMIRA' })).rejects.toMatchObject({ code: 'username-taken' });
    await expect(update(owner, listed!.id, { email: amira.email })).rejects.toMatchObject({ code: 'email-taken' });
  });
});

test.each([{ enabled: false }, { password: 'another-one' }, { role: 'ROLE_ADMIN' }])(
  '%o ends tokens and sockets at once',
  async (changes) => {
    const { host, owner } = await office();
    const [player] = await createPlayers(host, owner, ['amira']);
    const phone = await listenAs(player!);
    await update(owner, player!.id, { displayName: 'Amira', role: 'ROLE_USER', enabled: true });
    await phone.settled();
    await update(owner, player!.id, changes);
    expect(await phone.closed).toBe(signedOutCloseCode);
    await expect(player!.api('GET /v1/me')).rejects.toMatchObject({ code: 'signed-out' });
  },
);

test('the last active super administrator cannot be removed, disabled or demoted', async () => {
  const { owner } = await office();
  const second = await createCoach(owner);
  await update(owner, second.id, { role: 'ROLE_SUPER_ADMIN', enabled: false });
  const last = { code: 'users.last-super-admin' };
  await expect(owner.api('DELETE /v1/users/:userId', { userId: owner.id })).rejects.toMatchObject(last);
  await expect(owner.api('POST /v1/me/erasure', { body: { currentPassword: password } })).rejects.toMatchObject(last);
  await expect(update(owner, owner.id, { enabled: false })).rejects.toMatchObject(last);
  await expect(update(owner, owner.id, { role: 'ROLE_ADMIN' })).rejects.toMatchObject(last);
  await update(owner, second.id, { enabled: true });
  expect((await update(owner, owner.id, { role: 'ROLE_ADMIN' })).roles).toEqual(['ROLE_ADMIN']);
});

test('a coach edits their own players only, and nobody but a super administrator sets a role', async () => {
  const { host, owner } = await office();
  const coach = await createCoach(owner);
  const [own, teammate] = await createPlayers(host, coach, ['amira', 'hedi']);
  const [foreign] = await createPlayers(host, owner, ['chloe']);
  expect((await update(coach, own!.id, { age: 30, role: 'ROLE_USER' })).age).toBe(30);
  await expect(update(coach, own!.id, { role: 'ROLE_ADMIN' })).rejects.toMatchObject(forbidden);
  await expect(update(coach, coach.id, { role: 'ROLE_SUPER_ADMIN' })).rejects.toMatchObject(forbidden);
  await expect(update(own!, own!.id, { role: 'ROLE_ADMIN' })).rejects.toMatchObject(forbidden);
  for (const [by, { id: userId }] of [
    [coach, foreign!],
    [coach, owner],
    [own!, teammate!],
  ] as const) {
    await expect(update(by, userId, { age: 30 })).rejects.toMatchObject(forbidden);
    await expect(by.api('GET /v1/users/:userId', { userId })).rejects.toMatchObject(forbidden);
    await expect(by.api('GET /v1/users/:userId/data', { userId })).rejects.toMatchObject(forbidden);
    await expect(by.api('DELETE /v1/users/:userId', { userId })).rejects.toMatchObject(forbidden);
  }
});

test('a mentor who registers waits for approval, unlike a coach who was disabled', async () => {
  const { host, owner } = await office();
  const { id } = await createApi(host.consoleUrl)('POST /register', { body: { ...amira, roles: ['ROLE_ADMIN'] } });
  const waiting = async () => (await owner.api('GET /v1/user/admin')).map(({ awaitsApproval }) => awaitsApproval);
  expect(await waiting()).toEqual([true]);
  await update(owner, id, { enabled: true });
  await signIn(host.consoleUrl, 'amira');
  await update(owner, id, { enabled: false });
  expect(await waiting()).toEqual([false]);
});

test("changing one's own password takes the current one, and leaves only the new session", async () => {
  const { host, owner } = await office();
  const [player] = await createPlayers(host, owner, ['amira']);
  const change = (by: Actor, body: { currentPassword?: string; password: string }) =>
    by.api('PUT /v1/me/password', { body });
  await expect(update(player!, player!.id, { password: 'new-one' })).rejects.toMatchObject({
    code: 'users.own-password',
  });
  await expect(change(player!, { password: 'new-one' })).rejects.toMatchObject({ code: 'users.wrong-password' });
  await expect(change(owner, { currentPassword: password, password: 'new-one' })).rejects.toMatchObject({
    details: { problem: 'staff-password-too-short' },
  });
  const renewed = actor(host.playerUrl, await change(player!, { currentPassword: password, password: 'new-one' }));
  expect((await renewed.api('GET /v1/me')).id).toBe(player!.id);
  await expect(player!.api('GET /v1/me')).rejects.toMatchObject({ code: 'signed-out' });
});

test("a user's record has their companies, with the last standing", async () => {
  const { players, pass, gameId } = await setUpClass(await testHost());
  await pass();
  const [player] = players;
  const [{ rank, companyValue }] = (await player!.results()) as [{ rank: number; companyValue: number }];
  expect((await player!.api('GET /v1/users/:userId', { userId: player!.id })).companies).toMatchObject([
    {
      name: 'Atlas',
      game: { id: gameId, closedQuarters: 1, companyCount: 3 },
      standing: { rank, companyValue },
    },
  ]);
});

test("a picture that staff upload for a player becomes that player's, and nobody else can wear it", async () => {
  const { host, owner } = await office();
  const [player, other] = await createPlayers(host, owner, ['amira', 'hedi']);
  const upload = await owner.api('POST /v1/media_objects', {
    file: new File([pixel], 'a.png'),
    body: { album: 'true' },
  });
  const image = upload['@id'];
  expect((await update(owner, player!.id, { image })).image).toBe(image);
  expect(await player!.api('GET /v1/media_objects')).toEqual([upload]);
  await expect(update(other!, other!.id, { image })).rejects.toMatchObject({ code: 'media.unknown' });
});

test('a company named after its player follows a change of name', async () => {
  const { coach, players } = await setUpClass(await testHost(), { teams: { amira: ['amira'], Byrsa: ['hedi'] } });
  for (const { id } of players) await update(coach, id, { displayName: 'Renamed' });
  const companies = players.map(({ companyId }) => coach.api('GET /v1/companies/:companyId', { companyId }));
  expect(await Promise.all(companies)).toMatchObject([{ name: 'Renamed' }, { name: 'Byrsa' }]);
});
