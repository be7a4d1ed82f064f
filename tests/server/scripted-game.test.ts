import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { fromWire } from '@shared/api/wire';
import { metricIds } from '@shared/domain/metrics';
import { testHost } from '../support/host';
import { call, owner, signIn } from '../support/scripted-game';

test('a script plays a level-3 game against bots through the documented API, and exports every metric', async () => {
  const { consoleUrl, playerUrl } = await testHost();
  const { token } = await call(consoleUrl, 'POST /owner', { body: owner });
  const coach = await signIn(consoleUrl, owner);
  const [product] = await coach.call('GET /v1/products');
  const game = await coach.call('POST /v1/game', { name: 'Script', id_product: product.id, nbTurns: 6, levelGame: 3 });
  const account = { username: 'amira', password: 'player-password' };
  const [user] = await coach.call('POST /v1/multiple_users', [account]);
  const [company] = await coach.call(`POST /v1/invit/game/${game.id}`, [{ id: user.id, team: 'Atlas' }]);
  await coach.call(`POST /v1/games/${game.id}/bots`, { count: 5, difficulty: 'hard' });
  await coach.call(`POST /v1/rounds/pass0/${game.id}`);
  const player = await signIn(playerUrl, account);

  // Between them, the quarters pull every lever, so that each metric has a reason to move.
  const plans = [
    { newLoan: 50_000, overtimeHours: 6, menSalary: 1000, disabledShare: 8, customerCreditDays: 150, marketStudy: 2 },
    { employees: 60, warehouseCapacity: 10, price: 190, womenShare: 70 },
    { employees: 20, machines: 2, earlyRepayment: 5000, advertising: 140_000 },
    { price: 95, researchBudget: 30_000 },
    {},
    {},
  ];
  for (const values of plans) {
    const { id, roundNb } = await player.call(`GET /v1/rounds/actif/${game.id}`);
    const saved = await player.call(`PUT /v1/decisions/game/${id}/criteria/all/company/${company.id}`, { values });
    expect(Object.keys(saved.values)).toHaveLength(24);
    await coach.call(`POST /v1/rounds/pass/${game.id}?quarter=${roundNb}`);
  }

  const headers = { authorization: `Bearer ${token}` };
  const csv = await (await fetch(`${consoleUrl}/api/v1/exports/game/${game.id}.csv`, { headers })).text();
  const written = Papa.parse(csv, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
  const rows = fromWire(written);
  expect(rows).toHaveLength(6 * 6);
  const results = (await player.call(`GET /v1/companies/${company.id}/resultats`))['hydra:member'];
  expect(results).toMatchObject(written.filter(({ companyName }) => companyName === 'Atlas'));
  expect(metricIds.filter((id) => !rows.every((row) => Number.isFinite(row[id])))).toEqual([]);
  expect(metricIds.filter((id) => new Set(rows.map((row) => row[id])).size === 1)).toEqual([]);
});
