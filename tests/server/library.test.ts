import { describe, expect, test } from 'vitest';
import { limits } from '@shared/domain/limits';
import { readScenarioFile, scenarioFileText } from '@shared/domain/scenario/file';
import { withValueAt } from '@shared/domain/scenario/paths';
import { shippedScenarios } from '@engine/scenarios/shipped';
import { createCoach, createOwner, createPlayers } from '../support/class';
import { testHost } from '../support/host';

const picture = 'data:image/png;base64,iVBORw0KGgoAAAANSUhEUg==';
const event = { key: 'recession', quarter: 2, duration: 2, announced: true };
const { solar } = shippedScenarios;
const scenario = { ...solar, picture, story: { ...solar.story, events: [event] } };
const market = { name: 'Kits', typeOfMarket: 'premium', evolution: 'stable', dimension: 'medium' } as const;
const refused = (code: string, details = {}) => ({ code, details });

async function centre() {
  const host = await testHost();
  const owner = await createOwner(host);
  const coach = await createCoach(owner, 'leila');
  const { key } = await coach.api('POST /v1/scenarios', { body: { scenario } });
  const share = (body: object) => owner.api('PUT /v1/scenarios/:key/sharing', { key, body });
  const eventsOf = async (gameId: number) =>
    (await owner.api('GET /v1/games/:gameId', { gameId })).eventGames
      .slice(1)
      .map(({ event: { name, impact }, quarter, announced }) => ({ name, impact, quarter, announced }));
  return { host, owner, coach, key, share, eventsOf };
}

test('a save from an older copy overwrites nothing', async () => {
  const { coach, key } = await centre();
  const save = (capital: number) =>
    coach.api('PUT /v1/scenarios/:key', {
      key,
      body: { scenario: withValueAt(scenario, 'opening.capital', capital), revision: 1 },
    });
  await save(1000);
  await expect(save(2000)).rejects.toMatchObject(refused('library.saved-since', { revision: 2 }));
  expect((await coach.api('GET /v1/scenarios/:key', { key })).scenario.opening.capital).toBe(1000);
});

test("an erased coach's scenarios pass to a super administrator", async () => {
  const { owner, coach, key } = await centre();
  await owner.api('DELETE /v1/users/:userId', { userId: coach.id });
  expect(await owner.api('GET /v1/scenarios/:key', { key })).toMatchObject({ owner: { id: owner.id }, shared: false });
});

test('a product names a shared scenario, which its games take until they start', async () => {
  const { owner, coach, key, share, eventsOf } = await centre();
  const body = { ...market, scenario: key };
  await expect(owner.api('POST /v1/products', { body })).rejects.toMatchObject(refused('library.not-shared'));
  await share({ shared: true });
  const { id: product } = await owner.api('POST /v1/products', { body });
  await expect(share({ shared: false })).rejects.toMatchObject(refused('library.on-product'));
  await expect(coach.api('DELETE /v1/scenarios/:key', { key })).rejects.toMatchObject(refused('library.on-product'));

  const game = await coach.api('POST /v1/game', { body: { name: 'Class', product, maxLevel: 1 } });
  const gameId = game.id;
  const state = async () => {
    const { country, look } = await coach.api('GET /v1/games/:gameId/rules', { gameId });
    return [country.currency, look, (await eventsOf(gameId)).length];
  };
  expect(game).toMatchObject({ level: 1, product: { typeOfMarket: 'premium' } });
  expect(await state()).toEqual(['XOF', 'solar', 2]);
  await coach.api('PUT /v1/games/:gameId', { gameId, body: { product: 1, currency: 'XOF' } });
  expect(await state()).toEqual(['TND', 'neutral', 0]);
  await coach.api('PUT /v1/games/:gameId', { gameId, body: { product } });
  expect(await state()).toEqual(['XOF', 'solar', 2]);
});

test("a game's set-up, kept as a workshop and carried in a file, makes the same game on another laptop", async () => {
  const { owner, coach, eventsOf } = await centre();
  const settings = { level: 2, maxLevel: 2, quarterCount: 5, showsEstimate: false, currency: 'MAD' } as const;
  const { id: gameId } = await coach.api('POST /v1/game', { body: { name: 'Fans', product: 2, ...settings } });
  const flood = await owner.api('POST /v1/events', { body: { name: 'Flood', impact: -30 } });
  await coach.api('POST /v1/event_games', { body: { game: gameId, event: flood.id, firstQuarter: 2, frequency: 2 } });
  await coach.api('PUT /v1/criteria/game/:gameId', { gameId, body: { fields: { planet: 2 } } });
  const { key } = await coach.api('POST /v1/games/:gameId/scenario', { gameId });
  const { blob: file, name } = await coach.api('GET /v1/scenarios/:key/file', { key });
  expect(name).toBe('Fans.trimestre-scenario');

  const there = await centre();
  const entry = await there.coach.api('POST /v1/scenario_files', { file });
  const game = await there.coach.api('POST /v1/scenario_games', { body: { name: 'Again', scenario: entry.key } });
  expect(game).toMatchObject({ ...settings, product: { evolution: 'seasonal' } });
  expect(await there.coach.api('GET /v1/criterias', { query: { game: game.id } })).toContainEqual(
    expect.objectContaining({ name: 'planet', coefficient: 2 }),
  );
  expect(await eventsOf(gameId)).toHaveLength(2);
  expect(await there.eventsOf(game.id)).toEqual(await eventsOf(gameId));
});

test('an individual game has a shared scenario, and its story only while that is allowed', async () => {
  const { host, owner, key, share } = await centre();
  const { api } = (await createPlayers(host, owner, ['amira']))[0]!;
  const body = {
    companyName: 'Solo',
    scenario: key,
    quarterCount: 4,
    level: 2,
    difficulty: 'easy',
    rivals: 2,
  } as const;
  const storyOf = async ({ id: gameId }: { id: number }) => {
    const kept = await owner.api('POST /v1/games/:gameId/scenario', { gameId });
    const { story, country } = (await owner.api('GET /v1/scenarios/:key', { key: kept.key })).scenario;
    expect(country).toEqual(solar.country);
    return story;
  };
  await expect(api('POST /v1/individual_games', { body })).rejects.toMatchObject({ code: 'not-found' });
  await share({ shared: true });
  expect(JSON.stringify(await api('GET /v1/player/scenarios'))).not.toMatch(/recession|base64/);
  const plain = await storyOf(await api('POST /v1/individual_games', { body }));
  expect(plain).toMatchObject({ dilemmas: [], tenders: [] });
  expect(plain.events).not.toContainEqual(event);

  await share({ storyOpen: true });
  const told = await api('POST /v1/individual_games', { body });
  expect(await storyOf(told)).toEqual(scenario.story);
  await share({ storyOpen: false });
  const again = await api('POST /v1/individual_games/:gameId/restart', { gameId: told.id });
  expect(await storyOf(again)).toMatchObject({ dilemmas: [], tenders: [] });
});

describe('a scenario file', () => {
  const text = scenarioFileText(scenario);
  const changed = (path: string, value: unknown) => JSON.stringify(withValueAt(scenario, path, value));

  test.each(['utf8', 'utf16le'] as const)('is read whole, with its picture, in %s with a mark', (encoding) => {
    expect(readScenarioFile(Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, encoding))).toEqual(scenario);
  });

  test('is refused with its cause, and nothing is added', async () => {
    const { coach } = await centre();
    const before = await coach.api('GET /v1/scenarios');
    const at = (field: string, value: unknown, code: string) => [changed(field, value), code, { field }] as const;
    const cases = [
      ['', 'not-a-scenario', {}],
      [text.slice(0, 2000), 'damaged', { line: text.slice(0, 2000).split('\n').length }],
      ['{\n"format": 1\n"key": "a"\n}', 'damaged', { line: 3 }],
      ['{\n"format": 1,\n"key": “a”,\n"name": "b"\n}', 'damaged', { line: 3 }],
      ['{\n"format": 1,\n"story":', 'damaged', { line: 3 }],
      at('format', 2, 'newer'),
      at('country.tax.rate', 15, 'too-big'),
      at('country.labour.goingWage', '700', 'not-a-number'),
      at('country.labour.minimumWage', 1e10, 'too-big'),
      at('opening.capital', undefined, 'missing'),
      at('industry.colour', 'red', 'unknown'),
      at('picture', 'data:image/svg+xml;base64,PHN2Zy8+', 'invalid'),
      at('story.events', Array(100_000).fill(0), 'too-many'),
    ] as const;
    for (const [content, code, details] of cases) {
      const sent = coach.api('POST /v1/scenario_files', { file: new Blob([content]) });
      await expect(sent).rejects.toMatchObject(refused(`library.${code}`, details));
    }
    const file = new Blob([text.padEnd(limits.scenarioFileBytes + 1)]);
    await expect(coach.api('POST /v1/scenario_files', { file })).rejects.toMatchObject({ status: 413 });
    expect(await coach.api('GET /v1/scenarios')).toEqual(before);
  });
});
