import { expect, test } from 'vitest';
import { createCoach, createOwner, createPlayers, setUpClass } from '../support/class';
import { testHost } from '../support/host';
import { fileOf, pdf } from '../support/uploads';

const teams = { Atlas: ['amira'] };
const dates = { name: 'Dates', typeOfMarket: 'balanced', evolution: 'stable', dimension: 'medium' } as const;

test('a new product is played, and an edit reaches only the games that have not started', async () => {
  const host = await testHost();
  const coach = await createOwner(host);
  const { id: productId } = await coach.api('POST /v1/products', { body: dates });
  const game = { product: productId };
  const running = await setUpClass(host, { coach, teams, game });
  const waiting = await setUpClass(host, { coach, teams: { Byrsa: ['hedi'] }, game, start: false });
  const amira = running.players[0]!;
  await running.pass();
  await amira.decide({ price: 110 });
  const [played, workspace] = [await amira.results(), await amira.workspace()];
  expect(played[0]!.unitsSold).toBeGreaterThan(0);

  const edit = { name: 'Deglet Nour', typeOfMarket: 'premium', dimension: 'large' } as const;
  await coach.api('PUT /v1/products/:productId', { productId, body: edit });
  await coach.api('PUT /v1/products/:productId', { productId, body: { evolution: 'growing' } });

  const productOf = async (gameId: number) => (await coach.api('GET /v1/games/:gameId', { gameId })).product;
  expect(await productOf(running.gameId)).toMatchObject({ ...dates, name: 'Deglet Nour' });
  expect(await productOf(waiting.gameId)).toMatchObject({ ...edit, evolution: 'growing' });
  expect((await amira.workspace()).context).toEqual(workspace.context);
  await running.pass();
  expect(await amira.results()).toMatchObject([played[0]!, { price: 110 }]);
});

test('the demand preview follows the profile', async () => {
  const owner = await createOwner(await testHost());
  const { overTime, byPrice } = await owner.api('GET /v1/demand_preview', {
    query: { ...dates, evolution: 'growing' },
  });
  expect(overTime.at(-1)!.demand).toBeGreaterThan(overTime[0]!.demand);
  expect(byPrice.at(-1)!.demand).toBeLessThan(byPrice[0]!.demand);
});

test('a product is refused deletion while a game needs it, and a finished game keeps it', async () => {
  const { coach, gameId, pass } = await setUpClass(await testHost(), { teams, game: { quarterCount: 1 } });
  const remove = () => coach.api('DELETE /v1/products/:productId', { productId: 1 });
  await expect(remove()).rejects.toMatchObject({ code: 'office.in-use', details: { game: 'Workshop' } });
  await pass();
  await remove();
  expect((await coach.api('GET /v1/products')).map(({ id }) => id)).not.toContain(1);
  expect((await coach.api('GET /v1/games/:gameId', { gameId })).product.key).toBe('backpack');
  const copy = coach.api('POST /v1/games/:gameId/duplicate', { gameId, body: { name: 'Again' } });
  await expect(copy).rejects.toMatchObject({ code: 'office.product-deleted' });
});

test('a new event strikes, and editing it changes only the quarters to come', async () => {
  const { coach, gameId, players, pass } = await setUpClass(await testHost(), { teams });
  const amira = players[0]!;
  const { id: eventId } = await coach.api('POST /v1/events', { body: { name: 'Flood', impact: -80 } });
  await coach.api('POST /v1/event_games', { body: { game: gameId, event: eventId, firstQuarter: 2, frequency: 2 } });
  await pass(2);
  const [calm, flooded] = await amira.results();
  expect(flooded!.demand).toBeLessThan(calm!.demand / 2);

  await coach.api('PUT /v1/events/:eventId', { eventId, body: { name: 'Boom', impact: 100 } });
  const remove = () => coach.api('DELETE /v1/events/:eventId', { eventId });
  await expect(remove()).rejects.toMatchObject({ code: 'office.in-use' });
  await pass();
  await remove();

  const results = await amira.results();
  expect(results.slice(0, 2)).toEqual([calm, flooded]);
  expect(results[2]!.demand).toBeGreaterThan(calm!.demand * 1.3);
  expect((await amira.api('GET /v1/gameevent/:gameId', { gameId })).slice(1)).toMatchObject([
    { quarter: 2, event: { name: 'Flood', impact: -80 } },
    { quarter: 3, event: { name: 'Boom', impact: 100 } },
  ]);
});

test('the tax cannot be deleted, even under another name', async () => {
  const owner = await createOwner(await testHost());
  const { id: eventId } = (await owner.api('GET /v1/events')).find(({ name }) => name === 'Impôt')!;
  const refusal = { code: 'office.tax-stays' };
  await owner.api('PUT /v1/events/:eventId', { eventId, body: { name: 'Levy', impact: 10 } });
  await expect(owner.api('DELETE /v1/events/:eventId', { eventId })).rejects.toMatchObject(refusal);
  const retarget = owner.api('PUT /v1/events/:eventId', { eventId, body: { target: 'demand' } });
  await expect(retarget).rejects.toMatchObject(refusal);
});

test('a shipped record keeps its key until it is reworded, and workshops still find it', async () => {
  const owner = await createOwner(await testHost());
  for (const product of await owner.api('GET /v1/products')) {
    const save = (body: object) => owner.api('PUT /v1/products/:productId', { productId: product.id, body });
    expect((await save({ ...product, dimension: 'small' })).key).toBe(product.key);
    expect((await save({ name: `Our ${product.id}` })).key).toBeNull();
  }
  for (const item of await owner.api('GET /v1/items')) {
    const save = (body: object) => owner.api('PUT /v1/items/:itemId', { itemId: item.id, body });
    expect((await save({ ...item, menu: item.menu.id })).key).toBe(item.key);
    expect((await save({ description: 'Ours' })).key).toBeNull();
  }
  const demo = await owner.api('POST /v1/demo_games', { body: { language: 'en' } });
  expect((await owner.api('GET /v1/games/:gameId', { gameId: demo.id })).product.name).toMatch(/^Our/);
});

test('a link and a file reach the players, and only web links are taken', async () => {
  const host = await testHost();
  const owner = await createOwner(host);
  const [amira] = await createPlayers(host, owner, ['amira']);
  const { id: menuId } = await owner.api('POST /v1/menus', { body: { name: 'Handouts' } });
  const { '@id': file } = await owner.api('POST /v1/media_objects', { file: fileOf(pdf) });
  const body = { name: 'Margins', menu: `/api/v1/menus/${menuId}`, url: 'https://example.org/margins', file };
  const { id: itemId } = await owner.api('POST /v1/items', { body });

  const seen = (await amira!.api('GET /v1/items')).find(({ id }) => id === itemId)!;
  expect(seen).toMatchObject({ ...body, menu: { name: 'Handouts' } });
  expect(Buffer.from(await (await fetch(host.playerUrl + seen.file)).arrayBuffer())).toEqual(pdf);

  const edit = (changes: object) => owner.api('PUT /v1/items/:itemId', { itemId, body: changes });
  for (const url of ['javascript:void(0)', 'data:text/html,hello', '//example.org', 'example.org']) {
    await expect(edit({ url })).rejects.toMatchObject({ status: 400, details: { field: 'url' } });
  }
  await expect(edit({ image: 'https://example.org/a.png' })).rejects.toMatchObject({ code: 'media.unknown' });
  await expect(edit({ image: file })).rejects.toMatchObject({ code: 'media.not-a-picture' });
  await expect(edit({ menu: 999 })).rejects.toMatchObject({ details: { field: 'menu' } });
  expect(await edit({ url: '' })).toMatchObject({ url: null, file });
  await expect(owner.api('DELETE /v1/menus/:menuId', { menuId })).rejects.toMatchObject({
    code: 'office.menu-not-empty',
  });
  const coach = await createCoach(owner);
  await expect(coach.api('DELETE /v1/items/:itemId', { itemId })).rejects.toMatchObject({ status: 403 });
});
