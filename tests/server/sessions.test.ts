import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createApi } from '@shared/api/client';
import { connect } from '@server/db/driver';
import { createOwner, password, signIn } from '../support/class';
import { testHost } from '../support/host';

const withToken = (origin, token) => createApi(origin, { token: () => token });
const registration = { username: 'Amira', email: 'amira@example.museum', password, age: 21 };

test('first launch creates one owner, on the console alone, with an argon2id hash', async () => {
  const host = await testHost();
  const body = { username: 'owner', password };
  await expect(createApi(host.playerUrl)('POST /owner', { body })).rejects.toMatchObject({ status: 403 });
  expect((await createApi(host.consoleUrl)('GET /v1/academy')).needsOwner).toBe(true);

  expect((await createOwner(host)).session.data.roles).toEqual(['ROLE_SUPER_ADMIN']);

  const again = createApi(host.consoleUrl)('POST /owner', { body: { ...body, username: 'second' } });
  await expect(again).rejects.toMatchObject({ code: 'owner-exists' });
  const store = connect(join(host.dataDir, 'trimestre.sqlite'), { readonly: true });
  expect(store.prepare('select passwordHash from users').pluck().get()).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  store.close();
});

test('a username ignores case and outer spaces, in signing in and in being taken', async () => {
  const { playerUrl } = await testHost();
  const api = createApi(playerUrl);
  await api('POST /user/register', { body: registration });

  expect((await signIn(playerUrl, ' AMIRA ')).username).toBe('Amira');
  const namesake = { ...registration, username: 'amira', email: 'other@example.org' };
  await expect(api('POST /register', { body: namesake })).rejects.toMatchObject({ code: 'username-taken' });
});

test('a mentor registers on the console only and stays inactive; nobody registers as super administrator', async () => {
  const { consoleUrl, playerUrl } = await testHost();
  const register = (origin, role) => createApi(origin)('POST /register', { body: { ...registration, roles: [role] } });

  await expect(register(playerUrl, 'ROLE_ADMIN')).rejects.toMatchObject({ code: 'staff-use-console' });
  await expect(register(consoleUrl, 'ROLE_SUPER_ADMIN')).rejects.toMatchObject({ status: 400 });
  expect(await register(consoleUrl, 'ROLE_ADMIN')).toMatchObject({ enabled: false });
  await expect(signIn(consoleUrl, 'amira')).rejects.toMatchObject({ code: 'account-inactive' });
});

test("the players' listener refuses staff sign-in and staff tokens", async () => {
  const host = await testHost();
  const { session } = await createOwner(host);
  const refused = { code: 'staff-use-console' };

  await expect(signIn(host.playerUrl, 'owner')).rejects.toMatchObject(refused);
  await expect(withToken(host.playerUrl, session.token)('GET /v1/me')).rejects.toMatchObject(refused);
  await expect(createApi(host.playerUrl)('POST /token/refresh', { body: session })).rejects.toMatchObject(refused);
});

test('each store signs with its own key, and only its clock expires a token', async () => {
  const [first, second] = [await testHost(), await testHost()];
  const [{ session }] = [await createOwner(first), await createOwner(second)];
  const me = (host) => withToken(host.consoleUrl, session.token)('GET /v1/me');

  await expect(me(second)).rejects.toMatchObject({ status: 401 });
  expect((await me(first)).username).toBe('owner');
  first.clock.advance(61 * 60_000);
  await expect(me(first)).rejects.toMatchObject({ status: 401 });
});

test('a refresh token rotates, stays good for a minute, and ends with its session', async () => {
  const host = await testHost();
  const api = createApi(host.consoleUrl);
  const refresh = (body) => api('POST /token/refresh', { body });
  const { session } = await createOwner(host);

  await refresh(session);
  host.clock.advance(59_000);
  const renewed = await refresh(session);
  host.clock.advance(2000);

  await expect(refresh(session)).rejects.toMatchObject({ status: 401 });
  const latest = await refresh(renewed);
  await api('POST /logout', { body: latest });
  await expect(refresh(latest)).rejects.toMatchObject({ status: 401 });
  await expect(refresh(renewed)).rejects.toMatchObject({ status: 401 });
});
