import { expect, test } from 'vitest';
import { createApi } from '@shared/api/client';
import { publicMetricIds } from '@shared/domain/metrics';
import { projectedMetricIds } from '@server/features/room/projection';
import { password, setUpClass } from '../support/class';
import { testHost } from '../support/host';
import { roomCalls } from '../support/room-calls';

test("a player's company is only a number until the coach approves the name that they saw", async () => {
  const host = await testHost();
  const { coach, game, gameId } = await setUpClass(host, { teams: { Atlas: ['amira'] }, start: false });
  const room = roomCalls(coach, gameId);
  const found = (companyName: string) =>
    createApi(host.playerUrl)('POST /v1/join/:code', {
      code: game.joinCode!,
      body: { displayName: 'Sami', password, companyName },
    });
  const names = async () => (await room.projection()).teams.map(({ name }) => name);

  await found('Jasmin');
  const seen = await room.companies();
  await found('Rude word');
  expect(await names()).toEqual(['Atlas', null, null]);
  const companyId = (await room.companies())[2]!.id;
  await coach.api('POST /v1/games/:gameId/approved_names', {
    gameId,
    body: [...seen, { id: companyId, name: 'Other' }],
  });
  await coach.api('POST /v1/rounds/pass0/:gameId', { gameId });
  await coach.api('POST /v1/rounds/pass/:gameId', { gameId });
  expect(await names()).toEqual(['Atlas', 'Jasmin', null]);
  expect(JSON.stringify(await room.projection())).not.toMatch(/Rude|Sami|amira|image/);

  await coach.api('PUT /v1/companies/:companyId', { companyId, body: { name: 'Medina' } });
  expect(await names()).toEqual(['Atlas', 'Jasmin', 'Medina']);
});

test('a private event is news only once it has struck', async () => {
  const { coach, gameId, pass } = await setUpClass(await testHost(), { teams: { A: ['a'] } });
  for (const [event, quarter, announced] of [
    [2, 1, false],
    [3, 2, true],
    [4, 2, false],
    [5, 3, true],
  ] as const) {
    await coach.api('POST /v1/event_games', { body: { game: gameId, event, quarter, announced, frequency: 1 } });
  }
  const news = async () => (await roomCalls(coach, gameId).projection()).news.map(({ id, quarter }) => [id, quarter]);
  expect(await news()).toEqual([[3, 2]]);
  await pass();
  expect(await news()).toEqual([
    [2, 1],
    [3, 2],
    [5, 3],
  ]);
});

test("the ranking is the results' own, in public figures alone", async () => {
  const { coach, gameId, players, pass } = await setUpClass(await testHost());
  const room = roomCalls(coach, gameId);
  const results = () => coach.api('GET /v1/results/game/:gameId', { gameId });
  await room.addBots(1);
  await pass();
  const before = await results();
  await room.adjust(before[3]!.companyId, 500_000);
  await pass();
  await players[0]!.validate();
  await coach.api('PUT /v1/games/:gameId/joining', { gameId, body: { open: false } });

  const { ranking, teams, joinCode } = await room.projection();
  expect(ranking.map(({ number, value }) => [number, value])).toEqual(
    (await results()).map((one) => [one.companyNumber, one.companyValue]),
  );
  expect(ranking[0]).toMatchObject({ rank: 1, previousRank: before[3]!.rank });
  expect(teams.map(({ ready }) => ready)).toEqual([true, false, false]);
  expect(joinCode).toBeNull();
  expect(publicMetricIds).toEqual(expect.arrayContaining([...projectedMetricIds]));
});
