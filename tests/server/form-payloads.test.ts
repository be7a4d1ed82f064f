import { expect, test } from 'vitest';
import { testHost } from '../support/host';

const password = 'open-sesame';
const amira = { username: 'amira', email: 'amira@example.org', password };

/** Plain requests as the owner, since the typed client would not let these bodies through. */
async function script() {
  const { consoleUrl } = await testHost();
  let token = '';
  async function send(method: string, path: string, body?: unknown) {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(`${consoleUrl}/api${path}`, { method, headers, body: JSON.stringify(body) });
    return JSON.parse(await response.text());
  }
  ({ token } = await send('POST', '/owner', { username: 'owner', password }));
  return send;
}

test('numbers may come as a form holds them', async () => {
  const send = await script();
  const player = await send('POST', '/register', { ...amira, age: '22', sexe: '0' });
  expect(player).toMatchObject({ age: 22, sexe: 0 });
  const settings = { name: 'Spring', id_product: '1', nbTurns: '6', levelMax: '3', levelGame: '2' };
  const game = await send('POST', '/v1/game', settings);
  expect(game).toMatchObject({ nbTurns: 6, levelMax: 3, levelGame: 2 });
  const daily = await send('PUT', `/v1/games/${game.id}`, { typePassage: '1', hour: '09' });
  expect(daily).toMatchObject({ typePassage: 1, hour: 9 });
  expect(await send('POST', `/v1/invit/game/${game.id}`, [{ id: String(player.id) }])).toHaveLength(1);

  const event = await send('POST', '/v1/events', { name: 'Strike', impact: '-12.5' });
  expect(event).toMatchObject({ impact: -12.5 });
  await send('POST', '/v1/event_games', { game, event, frequency: '2', nbTrimestre: '3', privacy: '1' });
  expect(await send('GET', `/v1/event_games?game=/api/v1/games/${game.id}`)).toMatchObject([
    { event: { name: 'Impôt' } },
    { nbTour: 3, privacy: false },
    { nbTour: 4, privacy: false },
  ]);
});

test('text that is not plainly a number is refused, and a list names its choices', async () => {
  const send = await script();
  const problems = {
    '': 'required',
    ' ': 'not-a-number',
    '0x10': 'not-a-number',
    '2,5': 'not-a-number',
    '121': 'out-of-range',
  };
  for (const [age, problem] of Object.entries(problems)) {
    expect((await send('POST', '/register', { ...amira, age })).details).toEqual({ field: 'age', problem });
  }
  const refusal = await send('PUT', '/v1/products/1', { dimension: 'huge' });
  expect(refusal.message).toBe('dimension: Invalid value (small, medium, large)');
});

test('a learning resource can be sent back as it was read', async () => {
  const send = await script();
  const [item] = await send('GET', '/v1/items');
  const saved = await send('PUT', `/v1/items/${item.id}`, { ...item, name: 'Renamed' });
  expect(saved).toMatchObject({ name: 'Renamed', menu: item.menu });
});

test('the screens of the statements have no field to read or save', async () => {
  const send = await script();
  const player = await send('POST', '/register', { ...amira, age: 22 });
  const game = await send('POST', '/v1/game', { name: 'Spring', id_product: 1, nbTurns: 4 });
  const [company] = await send('POST', `/v1/invit/game/${game.id}`, [player]);
  const round = await send('POST', `/v1/rounds/pass0/${game.id}`, []);
  for (const screen of ['solde-intermediaire', 'game-accounting-balance-sheet']) {
    const path = `/v1/decisions/game/${round.id}/criteria/${screen}/company/${company.id}`;
    expect(await send('GET', path)).toEqual({ values: {}, ready: false });
    expect(await send('PUT', path, { values: { price: 100 } })).toMatchObject({ code: 'decision-unknown' });
  }
});
