import { describe, expect, it } from 'vitest';
import { medianOf } from '@shared/domain/mean';
import { cashGaps, plainLines, unitMargin } from '@shared/domain/plain-money';
import { ratiosOf } from '@shared/domain/ratios';
import { cashAhead } from '@engine/cash-ahead';
import { outlookFor } from '@engine/estimate';
import { classic } from '@engine/scenarios/shipped';
import { findingsOf } from '../../shared/ui/reports/attention';
import { cutsOfOpenFields } from '../../shared/ui/decisions/open-cuts';
import { setUpClass } from '../support/class';
import { testHost } from '../support/host';
import { editStore, fixSeed } from '../support/large-game';

type Player = Awaited<ReturnType<typeof setUpClass>>['players'][number];

const storyOf = async ({ api, companyId }: Player, quarter?: number) =>
  (await api('GET /v1/companies/:companyId/report', { companyId, query: { quarter } })).story!;
const teams = { A: ['amira'], B: ['hedi'], C: ['chloe'], D: ['sami'] };

describe('money in plain words', () => {
  it('breaks even where the forecast turns to profit, and leaves only small costs to the last line', async () => {
    const { players } = await setUpClass(await testHost());
    const workspace = await players[0]!.ruledWorkspace();
    const selling = (salesForecast: number) =>
      outlookFor(workspace, { ...workspace.values, price: 130, salesForecast }, true);
    const { statements, metrics } = selling(2300);
    const { breakEven } = unitMargin(statements, metrics)!;
    expect(selling(0.97 * breakEven!).metrics.netProfit).toBeLessThan(0);
    expect(selling(1.03 * breakEven!).metrics.netProfit).toBeGreaterThan(0);
    const lines = plainLines(statements);
    expect(lines).toMatchObject({ sales: 130 * 2300, profit: Math.round(metrics.netProfit) });
    expect(lines.rest).toBeLessThan(0);
    expect(lines.rest).toBeGreaterThan(lines.goods);
  });

  it('tells a beginner of the loan that was taken for them, and of no cut to a budget that they cannot see', async () => {
    const { players } = await setUpClass(await testHost(), { scenario: 'bakery' });
    const workspace = await players[0]!.ruledWorkspace();
    const planning = (changes: object) => outlookFor(workspace, { ...workspace.values, ...changes }, false);
    const { statements, metrics } = planning({ machines: 4, employees: 8, production: 37_000, price: 2.2 });
    expect(cashGaps(statements)).toEqual([
      { reason: 'machines', amount: 36_000 },
      { reason: 'borrowed', amount: metrics.loans },
    ]);
    expect(cashGaps(planning({}).statements)).toEqual([{ reason: 'machines', amount: 18_000 }]);

    const { cuts } = planning({ machines: 10, employees: 20, production: 90_000, advertising: 36_000 });
    const told = cutsOfOpenFields(workspace.context, cuts).map(({ field }) => field);
    expect(cuts.map(({ field }) => field)).toContain('trainingBudget');
    expect(told).toContain('advertising');
    expect(told).not.toContain('trainingBudget');
  });

  it('projects the cash that an untouched plan then has, with its loan taken once', async () => {
    const { players, pass } = await setUpClass(await testHost(), { game: { level: 2 } });
    const amira = players[0]!;
    // So cheap that it sells out, whatever customers do.
    await amira.decide({ price: 90, production: 1500, newLoan: 50_000 });
    const { state, values, context } = await amira.ruledWorkspace();
    const projected = cashAhead(state, values, { ...context, events: [] }, 5000, 2);
    await pass(2);
    const played = [await storyOf(amira, 1), await storyOf(amira, 2)];
    for (const [index, { cash }] of projected.entries())
      expect(Math.abs(cash - played[index]!.report.statements.closingCash)).toBeLessThan(5000);
    expect(projected.map(({ quarter }) => quarter)).toEqual([1, 2]);
  });

  it.each([
    [2, teams, 4],
    [1, teams, 0],
    [2, { A: ['amira'], B: ['hedi'], C: ['chloe'] }, 0],
  ] as const)('compares ratios at level %i only where no rival shows through', async (level, seats, count) => {
    const { players, pass } = await setUpClass(await testHost(), {
      teams: structuredClone(seats) as never,
      game: { level },
    });
    for (const [index, player] of players.entries()) await player.decide({ price: 95 + 8 * index });
    await pass();
    const stories = await Promise.all(players.map((player) => storyOf(player)));
    const { classRatios } = stories[0]!;
    expect(classRatios).toHaveLength(count);
    for (const { id, median } of classRatios)
      expect(median).toBe(Math.round(medianOf(stories, ({ result }) => ratiosOf(result)[id]!)));
  });

  it('compares with the class as it replayed a reopened quarter', async () => {
    const { coach, gameId, players, pass } = await setUpClass(await testHost(), { teams, game: { level: 2 } });
    await pass();
    const first = (await storyOf(players[0]!)).classRatios;
    await coach.api('POST /v1/rounds/undo/:gameId', { gameId });
    for (const player of players) await player.decide({ price: 160 });
    await pass();
    expect((await storyOf(players[0]!)).classRatios).not.toEqual(first);
  });
});

it('questions the strategy after three poor quarters, and no sooner, nor across a reset', async () => {
  const host = await testHost();
  const { coach, gameId, players, pass } = await setUpClass(host, { teams, game: { quarterCount: 6 } });
  await editStore(host, (db) => fixSeed(db, gameId));
  const [dear, cheap, large, steady] = players as [Player, Player, Player, Player];
  await dear.decide({ price: 170, production: 600 });
  await cheap.decide({ price: 85 });
  await large.decide({ price: 102, employees: 35, machines: 7, production: 2000, advertising: 0 });
  await steady.decide({ price: 108 });
  const questionFor = async (player: Player, quarter?: number) =>
    findingsOf(await storyOf(player, quarter), classic).flatMap((one) =>
      'code' in one && /^strategy/.test(one.code) ? one.code : [],
    );
  await pass(3);
  expect(await questionFor(dear, 2)).toEqual([]);
  expect(await Promise.all(players.map((player) => questionFor(player)))).toEqual([
    ['strategy.dear'],
    ['strategy.cheap'],
    [expect.stringMatching(/small|large/)],
    [],
  ]);
  await coach.api('PUT /v1/reset_game/company/:companyId', { companyId: dear.companyId });
  await dear.decide({ price: 170, production: 600 });
  await pass();
  expect(await questionFor(dear)).toEqual([]);
});
