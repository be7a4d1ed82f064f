import { expect, test } from 'vitest';
import { metricIds } from '@shared/domain/metrics';
import { setUpClass } from '../support/class';
import { testHost } from '../support/host';
import { listenAs } from '../support/live';

test('a class plays every quarter, and each player is pushed their own result', async () => {
  const { coach, gameId, players, pass, round } = await setUpClass(await testHost());
  const [cheap, , dear] = players;
  const socket = await listenAs(cheap);
  await cheap.decide({ price: 90 });
  await dear.decide({ price: 160 });

  await pass(4);

  const results = await cheap.results();
  expect(results.map((result) => result.quarter)).toEqual([1, 2, 3, 4]);
  expect(results.map((result) => result.price)).toEqual([90, 90, 90, 90]);
  expect(Object.keys(results[0])).toEqual(expect.arrayContaining(metricIds));
  expect(results[0].demand).toBeGreaterThan((await dear.results())[0].demand);
  for (const result of results) expect((await socket.next('quarter-passed')).result).toEqual(result);
  expect(await round()).toMatchObject({ quarter: 4, status: 'closed' });
  const ranking = await coach.api('GET /v1/results/game/:gameId', { gameId });
  expect(ranking.map(({ rank }) => rank)).toEqual([1, 2, 3]);
  await expect(pass()).rejects.toMatchObject({ code: 'game-finished' });
});

test('a restart loses nothing and signs nobody out', async () => {
  const host = await testHost();
  const { players, pass } = await setUpClass(host);
  await pass();
  await players[0].decide({ advertising: 12_345.678 });
  await players[0].validate();
  const before = await players[0].workspace();
  const { token } = players[0].session;

  await host.restart();

  expect(await players[0].workspace()).toEqual(before);
  expect(before).toMatchObject({ ready: true, values: { advertising: 12_345.678 } });
  expect(players[0].session.token).toBe(token);
});

test('a double tap closes one quarter, and a late save never lands in the next', async () => {
  const { coach, gameId, players, round } = await setUpClass(await testHost());
  const first = await round();
  const tap = () => coach.api('POST /v1/rounds/pass/:gameId', { gameId, query: { quarter: 1, round: first.id } });

  const taps = await Promise.allSettled([tap(), tap()]);

  expect(taps.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect((await round()).quarter).toBe(2);
  await expect(players[0].decide({ price: 77 }, first.id)).rejects.toMatchObject({ code: 'quarter-closed' });
  expect((await players[0].workspace()).values.price).not.toBe(77);
});

test('teammates merge field by field, and an illegal decision names its limits', async () => {
  const { players } = await setUpClass(await testHost(), { teams: { Atlas: ['amira', 'hedi'] } });
  const [amira, hedi] = players;
  const socket = await listenAs(hedi);
  await amira.validate();

  await Promise.all([amira.decide({ price: 110 }), hedi.decide({ production: 2000 })]);

  expect(await hedi.workspace()).toMatchObject({
    ready: false,
    values: { price: 110, production: 2000 },
    authors: { price: { id: amira.id }, production: { id: hedi.id } },
  });
  await socket.settled();
  expect(socket.pushes).toContainEqual(expect.objectContaining({ type: 'decisions-changed', values: { price: 110 } }));
  await expect(amira.decide({ price: 120, machines: 31 })).rejects.toMatchObject({
    code: 'decision-out-of-range',
    details: { field: 'machines', min: 0, max: 30 },
  });
  await expect(amira.decide({ newLoan: 1 })).rejects.toMatchObject({ code: 'decision-locked' });
  expect((await amira.workspace()).values.price).toBe(110);
});

test('the news of a passed quarter reaches the bell without being asked for', async () => {
  const { players, pass } = await setUpClass(await testHost());
  const socket = await listenAs(players[0]);
  await pass();
  await socket.settled();
  const news = socket.pushes.filter(({ type }) => type === 'notification');
  expect(news).toMatchObject([{ notification: { kind: 'quarter-passed', details: { quarter: 1 } } }]);
});
