import { expect, it } from 'vitest';
import { metricIds } from '@shared/domain/metrics';
import { query } from '@server/db/query';
import { createPlayers } from '../support/class';
import { testHost } from '../support/host';
import { editStore } from '../support/large-game';
import { stageGame } from '../support/staged-game';

const figuresOf = (result: Record<string, unknown>) => Object.fromEntries(metricIds.map((id) => [id, result[id]]));

async function played(secondQuarter: Record<string, number>, level: 1 | 3 = 3) {
  const host = await testHost();
  const plans = { Atlas: [{ price: 110 }, secondQuarter], Byrsa: [{ price: 120 }, { advertising: 20_000 }] };
  const game = await stageGame(host, plans, { level, events: { 2: 'recession' }, grants: [['Atlas', 2, 5000]] });
  const whatIf = (quarter: number, values: Record<string, number> = {}, companyId = game.idOf('Atlas')) =>
    game.coach.api('POST /v1/what_if/company/:companyId', { companyId, body: { quarter, values } });
  return { ...game, host, whatIf };
}

it('gives what would really have happened, and leaves the record as it was', async () => {
  const changes = { price: 98, employees: 30 };
  const [real, other] = [await played({}), await played(changes)];
  const tables = ['results', 'rounds', 'decisions', 'companies', 'gameLog'] as const;
  const record = () => editStore(real.host, (db) => tables.map((table) => db.all(query.selectFrom(table).selectAll())));
  const before = await record();

  const { unchanged, changed, profit, demand, rivals } = await real.whatIf(2, changes);
  expect(unchanged).toEqual(figuresOf((await real.players[0]!.results())[1]!));
  expect(changed).toEqual(figuresOf((await other.players[0]!.results())[1]!));
  expect(demand.parts.price).toBeGreaterThan(0);
  for (const { from, to, parts } of [profit, demand]) {
    expect(Object.values(parts).reduce((sum, part) => sum + part, from)).toBeCloseTo(to, 2);
  }
  const rivalValue = async ({ players }: typeof real) => (await players[1]!.results())[1]!.companyValue;
  expect(rivals).toEqual([
    { companyId: real.idOf('Byrsa'), effect: (await rivalValue(other)) - (await rivalValue(real)) },
  ]);
  expect(await record()).toEqual(before);
});

it('replays every quarter as it was played, through a reset, a cut and a rise in level', async () => {
  const { coach, gameId, players, pass, whatIf, idOf } = await played({ machines: 30, advertising: 150_000 }, 1);
  await coach.api('PUT /v1/reset_game/company/:companyId', { companyId: idOf('Atlas') });
  await coach.api('PUT /v1/games/:gameId', { gameId, body: { level: 3 } });
  await pass(2);
  const results = await players[0]!.results();
  expect(results).toHaveLength(4);
  for (const result of results) {
    const figures = figuresOf(result);
    expect(await whatIf(result.quarter)).toMatchObject({
      unchanged: figures,
      changed: figures,
      rivals: [],
      matchesRecord: true,
    });
  }
  expect((await whatIf(2)).cuts).not.toEqual([]);
  await expect(whatIf(2, { qualityBudget: 1 })).rejects.toMatchObject({ code: 'decision-locked' });
  expect((await whatIf(3, { qualityBudget: 1 })).changed).not.toEqual(figuresOf(results[2]!));
});

it('says when a replay no longer matches the record', async () => {
  const { host, whatIf } = await played({});
  await editStore(host, (db) => db.run(query.updateTable('games').set({ seed: 8 })));
  expect((await whatIf(2)).matchesRecord).toBe(false);
});

it('refuses illegal values, an open quarter, and a quarter before the company opened', async () => {
  const { host, coach, gameId, whatIf } = await played({});
  const [late] = await createPlayers(host, coach, ['late']);
  const [company] = await coach.api('POST /v1/invit/game/:gameId', { gameId, body: [{ id: late!.id }] });
  const refusal = (...asked: Parameters<typeof whatIf>) => whatIf(...asked).catch(({ code }) => code);
  expect(await refusal(1, { price: 5 })).toBe('decision-out-of-range');
  expect(await refusal(1, { employees: 2.5 })).toBe('decision-out-of-range');
  expect(await refusal(1, { luck: 1 })).toBe('decision-unknown');
  expect(await refusal(1, { price: '100' as never })).toBe('invalid-input');
  expect(await refusal(3)).toBe('dashboard.quarter-not-closed');
  expect(await refusal(2, {}, company!.id)).toBe('debrief.not-in-quarter');
});
