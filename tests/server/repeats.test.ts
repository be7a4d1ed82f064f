import { expect, test } from 'vitest';
import { createApi, newRepeatKey } from '@shared/api/client';
import { limits } from '@shared/domain/limits';
import { createCoach, createOwner, password, setUpClass } from '../support/class';
import { testHost } from '../support/host';

const body = { name: 'Sfax', product: 1, quarterCount: 4, level: 1 as const };

test('a write sent again under its key is done once, during the first or after its answer', async () => {
  const coach = await createOwner(await testHost());
  const call = { body: [{ username: 'amira', password }], repeatKey: newRepeatKey() };
  const send = () => coach.api('POST /v1/multiple_users', call);
  const [first, during] = await Promise.all([send(), send()]);
  expect([during, await send()]).toEqual([first, first]);
  expect(await coach.api('GET /v1/user/user')).toHaveLength(1);
});

test('without a key, with another key or with another body, it is another write', async () => {
  const coach = await createOwner(await testHost());
  const repeatKey = newRepeatKey();
  const calls = [{}, {}, { repeatKey }, { repeatKey: newRepeatKey() }, { repeatKey, body: { ...body, name: 'Gabès' } }];
  const games = await Promise.all(calls.map((call) => coach.api('POST /v1/game', { body, ...call })));
  expect(new Set(games.map(({ id }) => id)).size).toBe(calls.length);
});

test('a pass and a deletion that are sent again succeed, and change nothing more', async () => {
  const { coach, gameId, round } = await setUpClass(await testHost());
  const pass = { gameId, query: { quarter: 1 }, repeatKey: newRepeatKey() };
  const passed = await coach.api('POST /v1/rounds/pass/:gameId', pass);
  expect(await coach.api('POST /v1/rounds/pass/:gameId', pass)).toEqual(passed);
  expect((await round()).quarter).toBe(2);

  const deletion = { gameId: (await coach.api('POST /v1/game', { body })).id, repeatKey: newRepeatKey() };
  const deleted = await coach.api('DELETE /v1/games/:gameId', deletion);
  expect(await coach.api('DELETE /v1/games/:gameId', deletion)).toEqual(deleted);
});

test('a refusal is not remembered, and a key too short to be unique is refused', async () => {
  const { coach, gameId } = await setUpClass(await testHost(), { start: false });
  const countdown = (repeatKey: string) =>
    coach.api('POST /v1/timing/game/:gameId/countdown', { gameId, body: { minutes: 5 }, repeatKey });
  const key = newRepeatKey();
  await expect(countdown(key)).rejects.toMatchObject({ code: 'game-not-started' });
  await coach.api('POST /v1/rounds/pass0/:gameId', { gameId });
  expect((await countdown(key)).countdown).toMatchObject({ state: 'running' });
  await expect(countdown('1')).rejects.toMatchObject({ code: 'invalid-input', details: { field: 'idempotency-key' } });
});

test('a remembered reply reaches no other account, no closed account and nobody without the password', async () => {
  const host = await testHost();
  const owner = await createOwner(host);
  const coach = await createCoach(owner);
  const repeatKey = newRepeatKey();
  const { id: gameId } = await owner.api('POST /v1/game', { body, repeatKey });
  expect((await coach.api('POST /v1/game', { body, repeatKey })).id).not.toBe(gameId);
  await owner.api('PUT /v1/users/:userId', { userId: coach.id, body: { enabled: false } });
  await expect(coach.api('POST /v1/game', { body, repeatKey })).rejects.toMatchObject({ code: 'signed-out' });

  const logIn = (typed: string) =>
    createApi(host.consoleUrl)('POST /login', { body: { username: 'owner', password: typed }, repeatKey });
  await logIn(password);
  await expect(logIn('mistyped')).rejects.toMatchObject({ code: 'wrong-credentials' });
});

test('the oldest replies give way once their memory is full', async () => {
  const coach = await createOwner(await testHost());
  const menu = await coach.api('POST /v1/menus', { body: { name: 'Notes' } });
  const lesson = { name: 'Costs', menu: menu.id, description: 'x'.repeat(limits.textLength) };
  const create = (repeatKey: string) => coach.api('POST /v1/items', { body: lesson, repeatKey });
  const keys = Array.from({ length: limits.repeatMemoryBytes / (2 * limits.textLength) }, newRepeatKey);
  const ids: number[] = [];
  for (let at = 0; at < keys.length; at += 100)
    ids.push(...(await Promise.all(keys.slice(at, at + 100).map(create))).map(({ id }) => id));
  expect((await create(keys.at(-1)!)).id).toBe(ids.at(-1));
  expect(ids).not.toContain((await create(keys[0]!)).id);
});
