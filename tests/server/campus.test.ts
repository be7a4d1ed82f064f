import type { IncomingMessage } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { createApi } from '@shared/api/client';
import { connectionLimits, limits } from '@shared/domain/limits';
import { clientAddressBehind } from '@server/system/proxy';
import { readHostFlags } from '../../desktop/cli/host-flags';
import { actor, createOwner, password as shortPassword, setUpClass, signIn } from '../support/class';
import { testHost } from '../support/host';
import { listenAs } from '../support/live';
import { openMailbox } from '../support/mailbox';

const publicUrl = 'https://game.example.org';
const password = 'three short words';
const tooShort = { code: 'invalid-input', details: { field: 'password', problem: 'online-password-too-short' } };

/** A store that served a room, with registration open and short passwords, and has moved to a server. */
async function movedToCampus({ trustedProxies = ['127.0.0.1'], connections = {} } = {}) {
  const laptop = await testHost();
  const owner = await createOwner(laptop);
  await owner.api('PUT /v1/academy', { body: { name: 'Centre', logo: null, footer: null, registrationOpen: true } });
  const { gameId, players } = await setUpClass(laptop, { coach: owner });
  await laptop.stop();
  const host = await testHost({ dataDir: laptop.dataDir, connections, campus: { publicUrl, trustedProxies } });
  const status = async (headers: Record<string, string>, origin = host.playerUrl) =>
    (await fetch(`${origin}/api/health`, { headers })).status;
  const coach = await signIn(host.consoleUrl, 'owner');
  return { host, gameId, players, coach, status, phone: createApi(host.playerUrl) };
}

test('the flags take one HTTPS origin and real addresses, for `serve` alone', () => {
  const read = (...args: string[]) => readHostFlags(args, { campus: true });
  expect(read('--public-url', 'https://Game.example.org:443/', '--trust-proxy', '::1, 10.0.0.0/24')).toMatchObject({
    publicUrl,
    trustedProxies: ['::1', '10.0.0.0/24'],
  });
  for (const url of ['http://a.org', 'a.org', 'https://a.org/game', 'https://me:pw@a.org', 'https://a.org/?x'])
    expect(() => read('--public-url', url), url).toThrow();
  for (const proxy of ['true', 'caddy', '0.0.0.0/0', '10.0.0.1/33', '10.0.0.1,'])
    expect(() => read('--public-url', publicUrl, '--trust-proxy', proxy), proxy).toThrow();
  expect(() => read('--trust-proxy', '127.0.0.1')).toThrow();
  expect(() => readHostFlags(['--public-url', publicUrl])).toThrow();
});

test.each([
  ['10.0.0.1', '192.0.2.7', '192.0.2.7'],
  ['::ffff:10.0.0.1', '198.51.100.1, 192.0.2.7', '192.0.2.7'],
  ['10.0.0.2', '192.0.2.7', '10.0.0.2'],
  ['10.0.0.1', 'unknown', '10.0.0.1'],
  ['10.0.0.1', '2001:DB8::5', '2001:db8:0:0::/64'],
  ['10.0.0.1', '2001:db8:0:0:1:2:3:4', '2001:db8:0:0::/64'],
])('a call from %s forwarded for %s counts against %s', (remoteAddress, forwarded, client) => {
  const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } };
  expect(clientAddressBehind(['10.0.0.1'])(request as unknown as IncomingMessage)).toBe(client);
});

test('links, mails, pages and sockets have the public address alone', async () => {
  const { host, coach, phone, status } = await movedToCampus();
  expect((await coach.api('GET /v1/network')).addresses).toMatchObject([{ origin: publicUrl, kind: 'public' }]);
  expect([await status({ origin: publicUrl }), await status({ origin: host.playerUrl })]).toEqual([200, 403]);
  expect(await status({ origin: publicUrl }, host.consoleUrl)).toBe(403);
  expect(await status({ 'x-forwarded-for': '127.0.0.1' }, host.consoleUrl)).toBe(403);
  const opens = (origin: string) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`${host.playerUrl.replace('http', 'ws')}/api/live`, { origin });
      socket.on('open', () => (socket.close(), resolve(true))).on('error', () => resolve(false));
    });
  expect([await opens(publicUrl), await opens(host.playerUrl)]).toEqual([true, false]);

  const mailbox = await openMailbox();
  onTestFinished(mailbox.close);
  await coach.api('PUT /v1/settings/mail', { body: { ...mailbox.settings, linkOrigin: 'http://192.168.1.20:4700' } });
  await coach.api('POST /v1/users', { body: { username: 'ines', email: 'ines@example.org', age: 20, password } });
  await phone('POST /password_reset', { body: { email: 'ines@example.org', language: 'en' } });
  expect((await mailbox.next()).link).toContain(`${publicUrl}/code?`);
});

test('registration starts closed, and opens when asked', async () => {
  const { coach, phone } = await movedToCampus();
  const body = { username: 'ines', email: 'ines@example.org', age: 20, password };
  const academy = await phone('GET /v1/academy');
  expect(academy).toMatchObject({ name: 'Centre', registrationOpen: false, online: true });
  await expect(phone('POST /register', { body })).rejects.toMatchObject({ code: 'registration-closed' });
  await coach.api('PUT /v1/academy', { body: { ...academy, registrationOpen: true } });
  await expect(phone('POST /register', { body: { ...body, password: shortPassword } })).rejects.toMatchObject(tooShort);
  expect((await phone('POST /register', { body })).username).toBe('ines');
});

test('no short password is set or accepted, and a code replaces an old one', async () => {
  const { host, coach, phone, gameId, players } = await movedToCampus();
  const { id: userId, username, companyId, session } = players[0]!;
  const { joinCode } = await coach.api('GET /v1/games/:gameId/room', { gameId });
  const { code } = await coach.api('POST /v1/users/:userId/sign_in_code', { userId });
  const short = { password: shortPassword };
  const join = (body: object) => phone('POST /v1/join/:code', { code: joinCode, body: { ...short, ...body } as never });
  for (const attempt of [
    () => join({ displayName: 'Newcomer', companyName: 'Delta' }),
    () => phone('POST /sign_in_code/redeem', { body: { code, ...short } }),
    () => coach.api('POST /v1/multiple_users', { body: [{ username: 'new', ...short }] }),
    () => coach.api('PUT /v1/users/:userId', { userId, body: short }),
    () =>
      actor(host.playerUrl, session).api('PUT /v1/me/password', { body: { currentPassword: shortPassword, ...short } }),
  ])
    await expect(attempt()).rejects.toMatchObject(tooShort);

  // Right or wrong, the answer is the same.
  for (const attempt of [
    () => phone('POST /login', { body: { username, ...short, device_tokens: [session.device_token] } }),
    () => phone('POST /login', { body: { username, password: 'a guess' } }),
    () => join({ displayName: username, companyId }),
  ])
    await expect(attempt()).rejects.toMatchObject({ code: 'password-retired' });

  await phone('POST /sign_in_code/redeem', { body: { code, password } });
  expect((await phone('POST /login', { body: { username, password } })).user.id).toBe(userId);

  const [card] = (await coach.api('POST /v1/class_lists', { body: { people: [{ displayName: 'Inès' }] } })).people;
  const carded = await phone('POST /login', { body: { username: card!.username, password: card!.password! } });
  expect(carded.user.displayName).toBe('Inès');
});

test('saves on a socket count against the same allowance', async () => {
  const { host, coach, gameId, players, status } = await movedToCampus({ connections: { callsPerAccount: 2 } });
  const { companyId, session } = players[0]!;
  const phone = await listenAs({ origin: host.playerUrl, session });
  const sheet = { companyId, roundId: (await coach.api('GET /v1/rounds/actif/:gameId', { gameId })).id };
  expect(await status({ authorization: `Bearer ${session.token}` })).toBe(200);
  await phone.save(sheet, { values: { price: 110 } });
  await expect(phone.save(sheet, { values: { price: 111 } })).rejects.toMatchObject({ code: 'too-many-attempts' });
});

test('calls count by account, and without a token by the address that the named proxy gives', async () => {
  const connections = { callsPerAccount: 3, callsPerAddress: 2 };
  const { host, players, status } = await movedToCampus({ connections });
  const from = (address: string, token = '') => ({ 'x-forwarded-for': address, authorization: `Bearer ${token}` });
  const fourTimes = async (headers: Record<string, string>) => [
    await status(headers),
    await status(headers),
    await status(headers),
    await status(headers),
  ];
  expect(await fourTimes(from('192.0.2.1', 'no good'))).toEqual([200, 200, 429, 429]);
  expect(await status(from('192.0.2.2'))).toBe(200);
  for (const { session } of players)
    expect(await fourTimes(from('192.0.2.1', session.token))).toEqual([200, 200, 200, 429]);
  const refusal = await fetch(`${host.playerUrl}/api/health`, { headers: from('192.0.2.1') });
  expect(Number(refusal.headers.get('retry-after'))).toBeGreaterThan(0);

  const untrusting = await movedToCampus({ connections, trustedProxies: ['192.0.2.200'] });
  const statuses = [];
  for (const last of [1, 2, 3]) statuses.push(await untrusting.status(from(`192.0.2.${last}`)));
  expect(statuses).toEqual([200, 200, 429]);
  // The largest class may all come in during one minute, with a dozen calls each.
  expect(connectionLimits.callsPerAddress).toBeGreaterThan(12 * limits.companiesPerGame);
});
