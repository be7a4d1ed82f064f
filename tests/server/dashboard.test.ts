import { describe, expect, it } from 'vitest';
import type { Input } from '@shared/api/table';
import { metricIds } from '@shared/domain/metrics';
import { query } from '@server/db/query';
import { createCoach, createPlayers, setUpClass } from '../support/class';
import { testHost } from '../support/host';
import { editStore, playLargeGame } from '../support/large-game';

describe('the standings', () => {
  it('show opening companies before any result, then the totals and ranks of any closed quarter', async () => {
    const { coach, gameId, players, pass } = await setUpClass(await testHost());
    const standings = (quarter?: number) => coach.api('GET /v1/standings/game/:gameId', { gameId, query: { quarter } });
    expect((await standings()).totals).toMatchObject({ bestValue: 300_000, companies: 3, unitsSold: 0 });

    for (const [index, player] of players.entries())
      await player.decide({ price: 100 + 10 * index, employees: 20 + index });
    await pass();
    const first = await coach.api('GET /v1/results/game/:gameId', { gameId });
    await players[0]!.decide({ price: 130 });
    await pass();

    const { totals, companies } = await standings(1);
    const sum = (id: 'turnover' | 'unitsSold') => first.reduce((total, result) => total + result[id], 0);
    expect(totals).toMatchObject({ bestValue: first[0]!.companyValue, companies: 3, meanWorkers: 21 });
    expect(totals.meanPrice).toBeCloseTo(sum('turnover') / sum('unitsSold'), 2);
    expect(totals.unitsSold).toBe(first.reduce((sum, row) => sum + row.unitsSold, 0));
    expect(companies.map(({ name }) => name)).toEqual(first.map(({ companyName }) => companyName));
    expect(await standings()).toMatchObject({ quarter: 2, previousTotals: totals });
    await expect(standings(3)).rejects.toMatchObject({ code: 'dashboard.quarter-not-closed' });
  });

  it('list a latecomer last, without counting it in the averages', async () => {
    const host = await testHost();
    const { coach, gameId, pass } = await setUpClass(host);
    await pass(2);
    const [late] = await createPlayers(host, coach, ['late']);
    await coach.api('POST /v1/invit/game/:gameId', { gameId, body: [{ id: late!.id, team: 'Late' }] });
    const { companies, totals } = await coach.api('GET /v1/standings/game/:gameId', { gameId });
    expect(companies.at(-1)).toMatchObject({ name: 'Late', played: false, firstQuarter: 3 });
    expect(totals.companies).toBe(3);
  });
});

it('filters, sorts and pages the expert table, and gives it whole without a query', async () => {
  const { coach, gameId } = await playLargeGame(await testHost(), { companies: 7, quarters: 3 });
  const table = (query?: Input<'GET /v1/gamesresults/:gameId'>['query']) =>
    coach.api('GET /v1/gamesresults/:gameId', { gameId, query });
  const ids = async (...view: Parameters<typeof table>) => {
    const [, ...rows] = await table(...view);
    return rows.map(({ id }) => id);
  };

  const [definition, ...all] = await table();
  expect(definition.columns.map(({ field }) => field)).toEqual(['quarter', 'companyName', 'username', ...metricIds]);
  expect(all.map(({ quarter }) => quarter)).toEqual([1, 2, 3].flatMap((quarter) => Array(7).fill(quarter)));

  const byProfit = [...all].sort((a, b) => b.netProfit - a.netProfit).map(({ id }) => id);
  expect(await ids({ sort: 'netProfit', order: 'desc', page: 1 })).toEqual(byProfit.slice(0, 15));
  expect(await ids({ sort: 'netProfit', order: 'desc', page: 2 })).toEqual(byProfit.slice(15));
  expect(await table({ page: 3 })).toEqual([{ ...definition, total: 21 }]);
  expect((await table({ quarter: 2, sort: 'companyName', order: 'desc' }))[1]).toMatchObject({
    quarter: 2,
    companyName: 'Gabès',
  });

  // Two metrics whose names differ only by case.
  const most = (id: 'advertisingSpending' | 'advertisingTotal') => Math.max(...all.map((row) => row[id]));
  for (const sort of ['advertisingSpending', 'advertisingTotal'] as const)
    expect((await table({ sort, order: 'desc' }))[1]![sort]).toBe(most(sort));

  const [min, max] = [all[0]!.price, all[3]!.price].sort((a, b) => a - b) as [number, number];
  const priced = all.filter(({ price }) => price >= min && price <= max).map(({ id }) => id);
  expect(priced.length).toBeLessThan(all.length);
  expect(await ids({ metric: 'price', min, max })).toEqual(priced);
  expect(await ids({ companies: `${all[0]!.companyId},${all[1]!.companyId}` })).toHaveLength(6);
  expect(await ids({ companies: '' })).toEqual([]);

  for (const [field, bad] of [
    ['sort', { sort: 'seed' }],
    ['metric', { min: 3 }],
    ['min', { metric: 'co2', min: 'x' }],
    ['page', { page: 0 }],
  ]) {
    await expect(table(bad as never)).rejects.toMatchObject({ code: 'invalid-input', details: { field } });
  }
});

it('counts a save or a validation as attendance, and lets the coach have the last word', async () => {
  const { coach, gameId, players, pass } = await setUpClass(await testHost());
  const [amira, hedi, chloe] = players;
  const correct = (userId: number, quarter: number, present: boolean) =>
    coach.api('PUT /v1/attendance/game/:gameId', { gameId, body: { userId, quarter, present } });
  await amira!.decide({ price: 110 });
  await hedi!.validate();
  await pass();
  await correct(chloe!.id, 1, true);
  await correct(hedi!.id, 2, false);
  await hedi!.decide({ price: 110 });

  expect(await coach.api('GET /v1/gamesassiduity/:gameId', { gameId })).toEqual([
    ['username', 1, 2],
    ['amira', 1, 0],
    ['hedi', 1, 0],
    ['chloe', 1, 0],
  ]);
  await expect(correct(amira!.id, 3, true)).rejects.toMatchObject({ code: 'dashboard.quarter-not-reached' });
  await expect(correct(coach.id, 1, true)).rejects.toMatchObject({ code: 'dashboard.not-a-player' });
});

it('resets a company from the open quarter, keeps its earlier results and logs it', async () => {
  const host = await testHost();
  const { coach, players, pass } = await setUpClass(host, { game: { quarterCount: 4 } });
  const [amira, hedi] = [players[0]!, players[1]!];
  const reset = () => coach.api('PUT /v1/reset_game/company/:companyId', { companyId: amira.companyId });
  const opening = await amira.workspace();
  await amira.decide({ price: 70, advertising: 90_000 });
  await pass(2);
  await amira.decide({ price: 71 });
  await amira.validate();
  await hedi.decide({ price: 111 });
  const [earlier, rival] = [await amira.results(), await hedi.workspace()];

  await reset();
  expect(await amira.workspace()).toMatchObject({ state: opening.state, values: opening.values, ready: false });
  expect(await hedi.workspace()).toEqual(rival);
  await pass(2);
  const [first, second, third, fourth] = await amira.results();
  expect([first, second]).toEqual(earlier);
  expect(third!.companyValue - third!.valueChange).toBeCloseTo(300_000, 2);
  expect(fourth!.companyValue - fourth!.valueChange).toBeCloseTo(third!.companyValue, 2);

  const log = await editStore(host, (db) =>
    db.all(query.selectFrom('gameLog').select(['action', 'userId', 'details'])),
  );
  expect(log).toContainEqual({
    action: 'dashboard.company-reset',
    userId: coach.id,
    details: JSON.stringify({ companyId: amira.companyId, quarter: 3 }),
  });
  await expect(reset()).rejects.toMatchObject({ code: 'game-finished' });
});

it("keeps the dashboard, the reset and the debrief for the game's own coaches", async () => {
  const { coach, gameId, players, pass } = await setUpClass(await testHost());
  await pass();
  const { id: userId, companyId } = players[0]!;
  for (const { api } of [players[0]!, await createCoach(coach)]) {
    const calls = await Promise.allSettled([
      api('GET /v1/standings/game/:gameId', { gameId }),
      api('GET /v1/gamesresults/:gameId', { gameId }),
      api('GET /v1/gamesassiduity/:gameId', { gameId }),
      api('GET /v1/attendance/game/:gameId', { gameId }),
      api('PUT /v1/attendance/game/:gameId', { gameId, body: { userId, quarter: 1, present: true } }),
      api('PUT /v1/reset_game/company/:companyId', { companyId }),
      api('GET /v1/debrief/game/:gameId', { gameId }),
      api('POST /v1/what_if/company/:companyId', { companyId, body: { quarter: 1, values: {} } }),
    ]);
    expect(calls).toMatchObject(calls.map(() => ({ reason: { code: 'forbidden' } })));
  }
});
