import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { storeFile } from '@server/db/open';
import { temporaryFolder, testHost } from '../support/host';
import { recorded, releasedFile } from '../support/releases';

// The typed client hides the wire's names, so these calls do without it. docs/openapi.json holds all the others.

async function script(username = 'coach') {
  const dataDir = temporaryFolder();
  writeFileSync(storeFile(dataDir), gunzipSync(releasedFile('0.1.0', 'store.sqlite.gz')));
  const { consoleUrl } = await testHost({ dataDir });
  let token = '';
  async function text(route: string, body?: unknown) {
    const [method, path] = route.split(' ');
    const headers = { authorization: `Bearer ${token}` };
    return (await fetch(`${consoleUrl}/api${path}`, { method, headers, body: JSON.stringify(body) })).text();
  }
  const call = async (route: string, body?: unknown) => JSON.parse(await text(route, body));
  const logIn = async (username: string) => (await call('POST /login', { username, password: 'open-sesame' })).token;
  token = await logIn(username);
  return { consoleUrl, text, call, logIn };
}

const releasedIds = Object.keys(recorded('0.1.0', 'games')[0].stored.companies[0][0].result).slice(2);
const figuresIn = (record: object) => Object.keys(record).filter((key) => releasedIds.includes(key));

test('results keep the ids of 0.1, in their order, in replies, pushes and files', async () => {
  const { consoleUrl, text, call, logIn } = await script();
  const [result] = await call('GET /v1/results/game/6');
  expect(releasedIds).toEqual(expect.arrayContaining(['classement', 'budgetPub', 'budgetpub']));
  expect(figuresIn(result)).toEqual(releasedIds);
  expect(await text('GET /v1/exports/game/6.csv')).toContain(
    `round,companyId,companyName,userId,username,${releasedIds}`,
  );
  const { account, games } = await call('GET /v1/users/14/data');
  expect([account.sexe, games[0].results[0]]).toMatchObject([null, { round: 1, prixVente: 107 }]);

  const socket = new WebSocket(`${consoleUrl.replace('http', 'ws')}/api/live`);
  onTestFinished(() => socket.terminate());
  const pushes = [];
  socket.on('message', (data) => pushes.push(JSON.parse(String(data))));
  await once(socket, 'open');
  socket.send(JSON.stringify({ token: await logIn('active3') }));
  await once(socket, 'message');
  expect(await call('POST /v1/rounds/pass/6?quarter=4')).toMatchObject({ roundNb: 5, etat: 1 });
  const passed = () => pushes.find(({ type }) => type === 'quarter-passed');
  await expect.poll(passed).toMatchObject({ roundNb: 4, result: { round: 4, prixVente: 116 } });
  expect(figuresIn(passed().result).sort()).toEqual([...releasedIds].sort());
});

test('a metric keeps its id as a value, and a decision keeps its own', async () => {
  const { call } = await script();
  const [{ columns }, ...rows] = await call(
    'GET /v1/gamesresults/6?metric=prixVente&min=110&quarter=3&sort=valeurSociete',
  );
  expect(columns.slice(0, 4).map(({ field }) => field)).toEqual(['round', 'companyName', 'username', 'classement']);
  expect(rows.length).toBeGreaterThan(1);
  expect(rows).toEqual(rows.filter((row) => row.prixVente >= 110).sort((a, b) => a.valeurSociete - b.valeurSociete));
  expect((await call('GET /v1/gamesresults/6?sort=rank')).details.choices).toMatch(
    /^round, companyName, username, classement/,
  );

  const { companies } = await call('GET /v1/games/6');
  const { market } = await call(`GET /v1/companies/${companies[0].id}/market?quarter=2`);
  expect(market).toMatchObject({
    quarter: 2,
    own: { budgetPub: 12_000 },
    study1: { means: { niveauRD: expect.any(Number) } },
  });
  expect(market.columns).toContain('partMarche');
  const workspace = await call(`GET /v1/companies/${companies[0].id}/workspace`);
  expect(workspace).toMatchObject({ round: { roundNb: 4 }, context: { quarter: 4 }, values: { advertising: 24_000 } });
  for (const field of ['rank', 'classement']) {
    const refusal = await call(`POST /v1/what_if/company/${companies[0].id}`, { quarter: 1, values: { [field]: 1 } });
    expect(refusal.details).toEqual({ field });
  }
});

test('a body takes the wire’s names and no other, and a refusal names them', async () => {
  const { call } = await script('owner');
  const settings = { name: 'devise', nbTurns: 5, levelGame: 2, levelMax: 2, devise: 'EUR', typePassage: 1, hour: 9 };
  const game = await call('PUT /v1/games/3', { ...settings, id_product: 2 });
  expect(game).toMatchObject({ ...settings, currentTrimestre: 1, product: { id: 2, im: null }, rounds: [{ etat: 0 }] });
  expect(await call('PUT /v1/games/3', { level: 1, quarterCount: 9, currency: 'USD', product: 1 })).toEqual(game);
  expect(await call('PUT /v1/items/1', { description1: 'Read' })).toMatchObject({ description1: 'Read', im: null });
  const pass = { game: 3, date: '2031-01-01', heure: 8 };
  expect(await call('POST /v1/round_passes', pass)).toMatchObject(pass);

  for (const [route, body, field] of [
    ['PUT /v1/games/3', { levelGame: 3 }, 'levelGame'],
    ['PUT /v1/games/6', { id_product: 1 }, 'id_product'],
    ['PUT /v1/products/1', { im: 'nowhere' }, 'im'],
    ['PUT /v1/criteria/game/3', { idGame: 1, fields: {} }, 'idGame'],
    ['POST /v1/event_games', { game: 3, event: 2 }, 'nbTrimestre'],
    ['POST /v1/multiple_users', [{ username: 'ada', password: 'open-sesame', sexe: 2 }], '0.sexe'],
  ] as const) {
    expect(await call(route, body)).toMatchObject({ details: { field }, message: expect.stringContaining(field) });
  }
});
