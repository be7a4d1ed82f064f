import { expect, test } from 'vitest';
import { outlookFor } from '@engine/estimate';
import { createOwner, setUpClass } from '../support/class';
import { testHost } from '../support/host';

type Player = Awaited<ReturnType<typeof setUpClass>>['players'][number];

async function shownTo(player: Player) {
  const workspace = await player.ruledWorkspace();
  return outlookFor(workspace, workspace.values, 'salesForecast' in workspace.authors);
}

const storyOf = async ({ api, companyId }: Player) =>
  (await api('GET /v1/companies/:companyId/report', { companyId })).story!;

test('the estimate knows nothing of the seed, a hidden event or a rival’s pending decision', async () => {
  const host = await testHost();
  const coach = await createOwner(host);
  const plain = await setUpClass(host, { coach, teams: { A: ['amira'], B: ['hedi'] } });
  const other = await setUpClass(host, { coach, teams: { A: ['nour'], B: ['sami'] } });
  const recession = (await coach.api('GET /v1/events')).find(({ key }) => key === 'recession')!;
  await coach.api('POST /v1/event_games', {
    body: { game: other.gameId, event: recession.id, quarter: 1, announced: false },
  });
  await other.players[1]!.decide({ price: 70, advertising: 90_000 });

  const [first, second] = [await plain.players[0]!.workspace(), await other.players[0]!.workspace()];
  expect(first.marketNote).toMatchObject({ usualPrice: 106 });
  expect([second.demandModel, second.marketNote]).toEqual([first.demandModel, first.marketNote]);
});

test('each result holds the estimate that was shown, through a reset and a reopening, and never as the sales forecast', async () => {
  const { coach, gameId, players, pass } = await setUpClass(await testHost(), { game: { quarterCount: 6, level: 2 } });
  const [amira, hedi, chloe] = players as [Player, Player, Player];
  for (let quarter = 1; quarter <= 4; quarter++) {
    if (quarter === 3) await coach.api('PUT /v1/reset_game/company/:companyId', { companyId: chloe.companyId });
    if (quarter === 4) await coach.api('POST /v1/rounds/undo/:gameId', { gameId });
    await amira.decide({ price: 100 + 5 * quarter, researchBudget: 20_000 });
    await hedi.decide({ salesForecast: 1000 + quarter });
    const shown = await Promise.all(players.map(shownTo));
    await pass();
    const stories = await Promise.all(players.map(storyOf));
    expect(stories.map(({ result }) => result.estimatedDemand)).toEqual(shown.map(({ estimate }) => estimate!.demand));
    expect(stories.map(({ forecast }) => forecast!.netProfit)).toEqual(shown.map(({ metrics }) => metrics.netProfit));
    expect(stories.map(({ ownForecast }) => ownForecast)).toEqual([null, 1000 + quarter, null]);
    expect(stories[0]!.played.salesForecast).toBe(2400);
  }
  // Last quarter's own forecast does not drive this one.
  const next = await shownTo(hedi);
  expect(next.demand).toBe(next.estimate!.demand);
  expect((await hedi.workspace()).marketNote).toBeNull();
});

test('a coach turns the estimate off, and the sales forecast drives the figures', async () => {
  const { coach, gameId, players, pass } = await setUpClass(await testHost());
  const [amira] = players as [Player];
  await coach.api('PUT /v1/game/:gameId', { gameId, body: { showsEstimate: false } });
  expect(await shownTo(amira)).toMatchObject({ estimate: null, demand: 2400 });
  await pass();
  await coach.api('PUT /v1/game/:gameId', { gameId, body: { showsEstimate: true } });
  expect(await storyOf(amira)).toMatchObject({ estimate: null, ownForecast: 2400 });
  expect((await shownTo(amira)).estimate).not.toBeNull();
});
