import { writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import type { QuarterStory } from '@shared/api/schemas/quarter-story';
import { fromWire } from '@shared/api/wire';
import { sumOf } from '@shared/domain/mean';
import { classic } from '@engine/scenarios/shipped';
import { salesFigures } from '@server/db/migrations/016-sales-figures';
import { storeFile } from '@server/db/open';
import { findingsOf } from '../../shared/ui/reports/attention';
import { signIn, type Actor } from '../support/class';
import { temporaryFolder, testHost } from '../support/host';
import { releasedFile } from '../support/releases';
import { inStore } from '../support/saved-files';
import { stageGame } from '../support/staged-game';

// It ran while the store still had the API's ids for its metrics.
const correction = salesFigures.replace(/'(\w+)'/g, (_, id) => `'${fromWire(id, 'metric')}'`);

const storyOf = async ({ api }: Actor, companyId: number, quarter?: number) =>
  (await api('GET /v1/companies/:companyId/report', { companyId, query: { quarter } })).story!;
const belowCost = ({ report }: QuarterStory) => report.warnings.find(({ code }) => code === 'priceBelowCost');
const findingCodes = (story: QuarterStory) =>
  findingsOf(story, classic).flatMap((one) => ('code' in one ? one.code : []));

it('the market’s mean price is its sales over its units', async () => {
  const { coach, idOf, players } = await stageGame(await testHost(), {
    A: [{ price: 200 }],
    B: [{}],
    C: [{ price: 110 }],
  });
  const results = (await Promise.all(players.map((player) => player.results()))).flat();
  const paid = sumOf(results, (one) => one.turnover) / sumOf(results, (one) => one.unitsSold);
  const { market } = await coach.api('GET /v1/companies/:companyId/market', { companyId: idOf('A') });
  expect(market!.meanPrice).toBeCloseTo(paid, 2);
  expect(paid).toBeLessThan(112);
  expect(belowCost(await storyOf(coach, idOf('A'))), 'a price too high to sell is not too low').toBeUndefined();
});

it('clearing stock at a profit is not selling at a loss, in a new quarter or in one stored as such', async () => {
  const host = await testHost();
  const plans = { A: [{ price: 120 }, {}, { price: 110, production: 1200 }], B: [{ price: 120 }] };
  const { coach, idOf, debrief } = await stageGame(host, plans, { level: 1 });
  const story = await storyOf(coach, idOf('A'));
  expect(story.result.netProfit).toBeGreaterThan(0);
  expect(story.result.unitCost).toBeGreaterThan(110);
  expect(belowCost(story)).toBeUndefined();
  expect((await debrief()).talkingPoints.map(({ code }) => code)).not.toContain('belowCost');

  const untrue = {
    code: 'priceBelowCost',
    screen: 'retail-price',
    figures: { price: 110, cost: story.result.unitCost },
  };
  inStore(host, (store) => {
    store
      .prepare(`update results set report = json_insert(report, '$.warnings[#]', json(?))`)
      .run(JSON.stringify(untrue));
    store.exec(correction);
  });
  expect(await storyOf(coach, idOf('A'))).toEqual(story);
});

it('a price that is below cost is still said to be, with the same figure once migrated', async () => {
  const host = await testHost();
  const { coach, idOf } = await stageGame(host, { A: [{ price: 70, machines: 30 }] });
  const story = await storyOf(coach, idOf('A'));
  expect(belowCost(story)!.figures).toEqual({ price: 70, cost: story.result.unitCostSold });
  expect(story.report.warnings.length).toBeGreaterThan(2);
  inStore(host, (store) => store.exec(correction));
  expect(await storyOf(coach, idOf('A'))).toEqual(story);
});

it('a quarter with no sale quotes no price as paid, no margin and no loss on sales', async () => {
  const { coach, idOf } = await stageGame(await testHost(), { A: [{ production: 0 }] });
  const story = await storyOf(coach, idOf('A'));
  expect(story).toMatchObject({ meanPrice: 0, sharesLead: false, result: { unitCostSold: 0 } });
  expect(belowCost(story)).toBeUndefined();
  const calm = { ...story, previous: story.result, report: { ...story.report, warnings: [] } };
  expect(findingCodes(calm)).not.toContain('margin');
});

it('tied leaders share the lead, and a loss that a fine made is not the normal cost of setting up', async () => {
  const plan = [{ advertising: 12_000 }];
  const { coach, idOf } = await stageGame(
    await testHost(),
    { A: plan, B: plan, C: plan },
    { level: 1, grants: [['C', 1, -5000]] },
  );
  const [first, fined] = [await storyOf(coach, idOf('A')), await storyOf(coach, idOf('C'))];
  expect([first.sharesLead, fined.sharesLead]).toEqual([true, false]);
  expect(findingCodes(first)).toContain('firstLoss');
  expect(findingCodes(fined)).not.toContain('firstLoss');
});

it('the quarters that 0.1.0 stored read as today’s engine would tell them', async () => {
  const dataDir = temporaryFolder();
  writeFileSync(storeFile(dataDir), gunzipSync(releasedFile('0.1.0', 'store.sqlite.gz')));
  const host = await testHost({ dataDir });
  const coach = await signIn(host.consoleUrl, 'coach');
  const closed = inStore(host, (store) =>
    store.prepare('select roundId, companyId, quarter from results join rounds on rounds.id = roundId').all(),
  ) as { roundId: number; companyId: number; quarter: number }[];
  const told = [];
  for (const row of closed) told.push({ ...row, story: await storyOf(coach, row.companyId, row.quarter) });
  expect(told.length).toBeGreaterThan(20);

  for (const { roundId, companyId, quarter, story } of told) {
    const market = told.filter((one) => one.roundId === roundId).map((one) => one.story.result);
    const paid = sumOf(market, (one) => one.turnover) / sumOf(market, (one) => one.unitsSold);
    expect(story.meanPrice).toBeCloseTo(paid, 2);
    const body = { quarter, values: {} };
    const replayed = await coach.api('POST /v1/what_if/company/:companyId', { companyId, body });
    expect(story.result.unitCostSold).toBeCloseTo(replayed.unchanged.unitCostSold, 2);
    expect(replayed.warnings).toEqual(expect.arrayContaining(story.report.warnings));
  }
});
