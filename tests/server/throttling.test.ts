import { expect, onTestFinished, test, vi } from 'vitest';
import { HashQueue } from '@server/auth/hash-queue';
import { createApi } from '@shared/api/client';
import { limits } from '@shared/domain/limits';
import { password, setUpClass, signIn } from '../support/class';
import { testHost } from '../support/host';

const outcome = (call: Promise<unknown>) =>
  call.then(
    () => 'ok',
    ({ code }) => code,
  );
const times = <T>(count: number, call: (index: number) => T) =>
  Promise.all(Array.from({ length: count }, (_, index) => call(index)));

function lower(changes: Partial<Record<keyof typeof limits, number>>) {
  const before = { ...limits };
  Object.assign(limits, changes);
  onTestFinished(() => void Object.assign(limits, before));
}

/** Everybody comes from one address, as behind a router. Time stands still until it is moved. */
async function classBehindOneAddress() {
  lower({ wrongGuessesPerAddress: 30 });
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const host = await testHost();
  const game = await setUpClass(host, { start: false });
  const visitor = createApi(host.playerUrl);
  const logIn = (username: string, typed = password, device_tokens: string[] = []) =>
    outcome(visitor('POST /login', { body: { username, password: typed, device_tokens } }));
  return { ...game, host, visitor, logIn, amira: game.players[0]!, hedi: game.players[1]!, code: game.game.joinCode! };
}

test("guessing a password is stopped for a minute, in a burst too, but not on its owner's phone", async () => {
  const { logIn, amira, hedi } = await classBehindOneAddress();

  const guesses = await times(30, () => logIn('amira', 'guess'));

  expect(guesses.filter((code) => code === 'wrong-credentials')).toHaveLength(limits.wrongGuesses);
  expect(await logIn('amira')).toBe('too-many-attempts');
  expect(await logIn('amira', password, [hedi.session.device_token, 'forged'])).toBe('too-many-attempts');
  expect(await logIn('amira', password, [hedi.session.device_token, amira.session.device_token])).toBe('ok');
  expect(await logIn('hedi')).toBe('ok');
  vi.setSystemTime(Date.now() + 61_000);
  expect(await logIn('amira')).toBe('ok');
});

test('a device token is no password, has a limit of its own, and ends with a change of password', async () => {
  const { logIn, amira, hedi } = await classBehindOneAddress();
  const guesses = await times(15, () => logIn('hedi', 'guess', [hedi.session.device_token]));
  expect(guesses.filter((code) => code === 'wrong-credentials')).toHaveLength(limits.wrongGuesses);
  expect(new Set(guesses)).toEqual(new Set(['wrong-credentials', 'too-many-attempts']));

  await times(10, () => logIn('amira', 'guess'));
  const renewed = await amira.api('PUT /v1/me/password', { body: { currentPassword: password, password: 'new-one' } });

  expect(await logIn('amira', 'new-one', [amira.session.device_token])).toBe('too-many-attempts');
  expect(await logIn('amira', 'new-one', [renewed.device_token])).toBe('ok');
});

test('an address that guesses at many accounts gets fewer tries, and the class and the coach still sign in', async () => {
  const { host, logIn } = await classBehindOneAddress();
  await times(limits.wrongGuessesPerAddress, (index) => logIn(`nobody${index}`, 'guess'));
  await times(20, () => logIn('owner', 'guess'));

  const guesses = await times(5, () => logIn('chloe', 'guess'));

  expect(guesses.filter((code) => code === 'wrong-credentials')).toHaveLength(limits.wrongGuessesPastCeiling);
  expect([await logIn('amira', 'typo'), await logIn('amira'), await logIn('hedi')]).toEqual([
    'wrong-credentials',
    'ok',
    'ok',
  ]);
  expect((await signIn(host.consoleUrl, 'owner')).username).toBe('owner');
});

test("the coach's one-time code is a way in from an address that has used up every allowance", async () => {
  const { coach, visitor, logIn, amira } = await classBehindOneAddress();
  const check = () => outcome(visitor('POST /sign_in_code/check', { body: { code: '2222-2222-2222' } }));
  await times(10, () => logIn('amira', 'guess'));
  expect(new Set(await times(limits.wrongGuessesPerAddress, check))).toEqual(new Set(['sign-in-code.invalid']));
  const { code } = await coach.api('POST /v1/users/:userId/sign_in_code', { userId: amira.id });

  const [wrong, session] = await Promise.all([
    check(),
    visitor('POST /sign_in_code/redeem', { body: { code, password } }),
  ]);

  expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
  expect([wrong, session.user.id]).toEqual(['too-many-attempts', amira.id]);
});

test('guessing join codes is stopped, but a code that the address knows or an account brings still opens', async () => {
  const { coach, gameId, visitor, amira, hedi, code } = await classBehindOneAddress();
  const open = (api: typeof visitor, typed: string) => outcome(api('GET /v1/join/:code', { code: typed }));
  await open(visitor, code);

  const guesses = await times(40, (index) => open(visitor, `A${index}`));

  expect(guesses.filter((one) => one === 'joining.unknown-code')).toHaveLength(limits.wrongGuessesPerAddress);
  const body = { displayName: 'Sami', password, companyName: 'Utica' };
  expect(await outcome(visitor('POST /v1/join/:code', { code: code.toLowerCase(), body }))).toBe('ok');

  const { joinCode } = await coach.api('POST /v1/games/:gameId/join_code', { gameId });
  await times(limits.wrongGuesses, (index) => open(hedi.api, `A${index}`));
  expect([await open(visitor, joinCode), await open(hedi.api, joinCode)]).toEqual([
    'too-many-attempts',
    'too-many-attempts',
  ]);
  expect([await open(amira.api, joinCode), await open(visitor, joinCode)]).toEqual(['ok', 'ok']);
  expect(await open(visitor, code)).toBe('joining.unknown-code');
});

test('an address makes only so many accounts by each door, and a new join code is a new door', async () => {
  lower({ newAccounts: 3 });
  const { coach, gameId, visitor, code } = await classBehindOneAddress();
  const register = (index: number) =>
    outcome(
      visitor('POST /register', {
        body: { username: `new${index}`, email: `${index}@example.org`, password, age: 20 },
      }),
    );
  const join = (code: string, index: number) =>
    outcome(
      visitor('POST /v1/join/:code', { code, body: { displayName: 'Sami', password, companyName: `Firm ${index}` } }),
    );
  const threeOfFour = ['ok', 'ok', 'ok', 'too-many-attempts'];

  expect((await times(4, register)).sort()).toEqual(threeOfFour);
  expect((await times(4, (index) => join(code, index))).sort()).toEqual(threeOfFour);
  expect(await join((await coach.api('POST /v1/games/:gameId/join_code', { gameId })).joinCode, 9)).toBe('ok');
});

test('a flood of hashes is refused past its bound, and whoever else asks goes ahead of it', async () => {
  const queue = new HashQueue();
  const done: string[] = [];
  const hash = (asker, name: string) => outcome(queue.run(asker, async () => void done.push(name)));

  const floods = ['a', 'b', 'c', 'd'].map((address) =>
    times(limits.hashesWaitingPerAddress + 1, () => hash({ address }, 'flood')),
  );
  const [stranger, known] = [hash({ address: 'e' }, 'stranger'), hash({ userId: 1 }, 'known')];

  expect((await Promise.all(floods)).flat().filter((code) => code === 'busy')).toHaveLength(4);
  expect([await stranger, await known]).toEqual(['busy', 'ok']);
  expect(done.indexOf('known')).toBeLessThan(20);
  expect(await hash({ address: 'a' }, 'later')).toBe('ok');
});

test('an account keeps only its newest refresh tokens', async () => {
  lower({ refreshTokensPerAccount: 2 });
  const { host, visitor, amira } = await classBehindOneAddress();
  const sessions = [amira.session];
  while (sessions.length < 3) {
    host.clock.advance(1000);
    sessions.push((await signIn(host.playerUrl, 'amira')).session);
  }

  expect(await outcome(visitor('POST /token/refresh', { body: sessions[0]! }))).toBe('signed-out');
  expect(await outcome(visitor('POST /token/refresh', { body: sessions[1]! }))).toBe('ok');
});
