import { expect, test } from 'vitest';
import { testHost } from '../support/host';
import { fileOf, png } from '../support/uploads';

// The calls that scripts rely on, spelt out in full. Nothing here may come from the endpoint table or its client.

const password = 'open-sesame';
const id = expect.any(Number);
const text = expect.any(String);
const holding = (...records: object[]) => expect.arrayContaining(records.map((one) => expect.objectContaining(one)));

const resultFields = `id round classement valeurSociete recettes depenses liquidites demande partMarche prixVente
  prixProduit nombreProduitsFabriques nombreProduitStok nombreProduitVendu budgetRD budgetPub tauxFormation companyId
  userId username`.split(/\s+/);
const expertFields = `coutReparationMachines productiviteMachine usureMachine capacitestock coutStock variationStock
  demandeNonSatisfaite produitsPerdus coutMachine coutProduction moralOuvrier variationFormation pourcentageHSOuvrier
  coutlicenciement niveauRD masseSalariale coutsEnergie coutsMP coutsImpots nombreOuvriersInocupes coutSAV coutTransport
  creancesClients variationDemand budgetpub rdtotalinvestissement avancementtoursuivant margeCommerciale mensualite
  creancet1 creancet2 valeurPassif`.split(/\s+/);
const withFields = (fields: string[]) => Object.fromEntries(fields.map((field) => [field, expect.anything()]));

function script(origin: string, token?: string) {
  const send =
    (method: string, usualStatus: number) =>
    async (path: string, body?: unknown, status = usualStatus) => {
      const isUpload = body instanceof FormData;
      const response = await fetch(`${origin}/api${path}`, {
        method,
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(!isUpload && { 'content-type': 'application/json' }),
        },
        body: isUpload ? body : JSON.stringify(body),
      });
      const reply = await response.text();
      expect(response.status, `${method} ${path}: ${reply}`).toBe(status);
      return JSON.parse(reply);
    };
  return { get: send('GET', 200), post: send('POST', 201), put: send('PUT', 200), del: send('DELETE', 200) };
}
type Script = ReturnType<typeof script>;

async function logIn(origin: string, username: string, role: string) {
  const reply = await script(origin).post('/login', { username, password }, 200);
  expect(reply).toMatchObject({ token: text, refresh_token: text, data: { id, roles: [role] } });
  return { ...script(origin, reply.token), id: reply.data.id };
}

const person = (username: string) => ({ username, email: `${username}@example.org`, password, age: 30, sexe: 0 });

async function upload(admin: Script) {
  const form = new FormData();
  form.append('file', fileOf(png()));
  const media = await admin.post('/v1/media_objects', form);
  expect(media['@id']).toEqual(text);
  return media['@id'];
}

async function userCalls(visitor: Script, admin: Script) {
  const registered = { status: 201, message: text };
  expect(await visitor.post('/user/register', { ...person('amira'), roles: ['ROLE_USER'] })).toMatchObject(registered);
  expect(await visitor.post('/register', { ...person('hedi'), roles: ['ROLE_USER'] })).toMatchObject(registered);
  await admin.post('/v1/users', { ...person('coach'), image: await upload(admin), role: 'ROLE_ADMIN' });
  const batch = await admin.post('/v1/multiple_users', [
    { ...person('mentor'), role: 'ROLE_ADMIN' },
    { ...person('leaver'), role: 'ROLE_USER' },
  ]);
  expect(batch).toMatchObject([{ username: 'mentor', role: { id: 2, name: 'ROLE_ADMIN' } }, { username: 'leaver' }]);

  const leaver = `/v1/users/${batch[1].id}`;
  await admin.put(leaver, { ...(await admin.get(leaver)), age: 31 });
  expect(await admin.get(leaver)).toMatchObject({ username: 'leaver', age: 31, enabled: true, companies: [] });
  await admin.del(leaver);
  await admin.get(leaver, undefined, 404);

  const usernames = async (path: string) => (await admin.get(path)).map((user: { username: string }) => user.username);
  expect((await usernames('/v1/user/user')).sort()).toEqual(['amira', 'hedi']);
  expect((await usernames('/v1/user/admin')).sort()).toEqual(['coach', 'mentor']);
  expect(await usernames('/v1/user/super_admin')).toEqual(['owner']);
}

/** Answers a record that it leaves in the list. */
async function listCalls(admin: Script, path: string, fields: object, shown = fields) {
  const [kept, dropped] = [await admin.post(path, fields), await admin.post(path, fields)];
  expect(dropped).toMatchObject({ id, ...shown });
  await admin.put(`${path}/${dropped.id}`, { ...fields, id: dropped.id, name: 'Renamed' });
  expect(await admin.get(path)).toEqual(holding({ id: dropped.id, name: 'Renamed' }, kept));
  await admin.del(`${path}/${dropped.id}`);
  expect(await admin.get(path)).not.toEqual(holding({ id: dropped.id }));
  return kept;
}

async function catalogueCalls(admin: Script) {
  const im = await upload(admin);
  const profile = { typeOfMarket: 'premium', evolution: 'growing', dimension: 'small' };
  const product = await listCalls(admin, '/v1/products', { name: 'Dates', description: 'Boxed', ...profile, im });
  const menu = await listCalls(admin, '/v1/menus', { name: 'Links' });
  const item = { name: 'Margins', url: 'https://example.org', description1: 'A reminder', im };
  await listCalls(admin, '/v1/items', { ...item, menu: `/api/menus/${menu.id}` }, { ...item, menu });
  const event = await listCalls(admin, '/v1/events', { name: 'Fair', impact: 15, eventDate: '2030-03-01' });
  return { product, event };
}

async function superAdminGameCalls(admin: Script, productId: number, mentorId: number) {
  const fields = { name: 'Spring', description: 'Evening class', levelMax: 3, levelGame: 1, devise: 'TND' };
  const body = { ...fields, nbTurns: null, id_product: productId, admins: ['coach'], gameType: 'coached' };
  const [game, spare] = [await admin.post('/v1/game', body), await admin.post('/v1/game', body)];
  expect(game).toMatchObject({ ...fields, nbTurns: null, product: { id: productId }, admin: [{ username: 'coach' }] });
  expect(await admin.put(`/v1/game/${spare.id}`, { ...body, nbTurns: 6 })).toMatchObject({ nbTurns: 6 });

  await admin.post(`/game/assignAdmin?gameId=${spare.id}&adminId=${mentorId}`, undefined, 200);
  expect(await admin.get(`/v1/gamesadmin/${mentorId}`)).toMatchObject([{ id: spare.id }]);
  await admin.del(`/v1/games/${spare.id}`);
  expect(await admin.get('/v1/gamesadmin/0')).toMatchObject([{ id: game.id }]);

  const criteria = await admin.get('/gameCriteria/all');
  expect(criteria).toEqual(holding({ name: 'price', coefficient: 1 }));
  expect(await admin.get(`/v1/criterias?game=${game.id}`)).toMatchObject(criteria);
  const doubled = criteria.map((criterion: object) => ({ ...criterion, coefficient: 2 }));
  await admin.put(`/v1/criteria/game/${game.id}`, { idGame: game.id, fields: doubled });
  expect(await admin.get(`/v1/criterias?game=/api/games/${game.id}`)).toMatchObject(doubled);
  return game;
}

async function setUpCalls(coach: Script, gameId: number, productId: number, eventId: number) {
  const [game, event] = [`/api/games/${gameId}`, `/api/events/${eventId}`];
  const settings = { name: 'Spring', description: '', nbTurns: 4, levelMax: 3, levelGame: 2 };
  await coach.put(`/v1/game/${gameId}`, { ...settings, id_product: productId, admins: ['coach'] });
  expect(await coach.put(`/v1/games/${gameId}`, { typePassage: 1, hour: 18 })).toMatchObject({ hour: 18 });
  await coach.put(`/v1/games/${gameId}`, { typePassage: 0 });
  expect(await coach.get(`/v1/games/${gameId}`)).toMatchObject({
    ...settings,
    typePassage: 0,
    rounds: [{ roundNb: 1, etat: 0 }],
  });

  const link = { game, event, frequency: 2, nbTrimestre: 2, privacy: true };
  await coach.post('/v1/event_games', { ...link, nbTour: 2 });
  await coach.del(`/v1/event_games/${(await coach.post('/v1/event_games', { ...link, nbTour: 3 })).id}`);
  const links = [{ event: { name: 'Impôt' } }, { id, event: { id: eventId }, nbTour: 2, privacy: true }];
  expect(await coach.get(`/v1/event_games?game=${gameId}`)).toMatchObject(links);
  expect(await coach.get(`/v1/gameevent/${gameId}`)).toMatchObject(links);

  const pass = await coach.post('/v1/round_passes', { game, date: '02/13/2030', heure: 9 });
  expect(await coach.get(`/v1/rounds/roundpass/${gameId}`)).toMatchObject([{ id: pass.id, date: text, heure: 9 }]);
  await coach.del(`/v1/round_passes/${pass.id}`);
  expect(await coach.get(`/v1/rounds/roundpass/${gameId}`)).toEqual([]);

  const strangers = await coach.get(`/v1/users_not_assigned/game/${gameId}`);
  await coach.post(`/v1/invit/game/${gameId}`, strangers);
  expect(await coach.get(`/v1/users_not_assigned/game/${gameId}`)).toEqual([]);
  const seated = await coach.get(`/v1/users_assigned/game/${gameId}`);
  expect(seated).toEqual(holding({ username: 'amira' }, { username: 'hedi' }));
}

async function playingCalls(coach: Script, amira: Script & { id: number }, gameId: number) {
  await coach.post(`/v1/rounds/pass0/${gameId}`, [], 200);
  const round = await amira.get(`/v1/rounds/actif/${gameId}`);
  expect(round).toMatchObject({ id, roundNb: 1, etat: 1 });
  const company = await coach.get(`/v1/companies/user/${amira.id}/game/${gameId}`);
  const team = { nbEmployees: 1, userCompany: [{ username: 'amira' }] };
  expect(await coach.get(`/v1/companies/${company.id}`)).toMatchObject(team);
  expect((await amira.get(`/v1/users/${amira.id}`)).companies).toMatchObject([{ id: company.id }]);

  const decisions = (screen: string) => `/v1/decisions/game/${round.id}/criteria/${screen}/company/${company.id}`;
  await amira.put(decisions('all'), { values: { price: 95 } });
  expect((await amira.get(decisions('retail-price'))).values).toMatchObject({ price: 95 });
  await coach.post(`/v1/rounds/pass/${gameId}`, [], 200);
  expect(await coach.post(`/v1/rounds/pass0/${gameId}`, [], 200)).toMatchObject({ roundNb: 2 });
  expect(await coach.get(`/v1/rounds/${round.id}`)).toMatchObject({ roundNb: 1, etat: 2 });

  const history = async () => (await coach.get(`/v1/companies/${company.id}/resultats`))['hydra:member'];
  const result = { ...withFields(resultFields), prixVente: 95, username: 'amira' };
  expect(await history()).toMatchObject([result]);
  expect(await coach.get(`/v1/results/game/${gameId}`)).toEqual(holding(result, { username: 'hedi' }));
  const [columns, ...rows] = await coach.get(`/v1/gamesresults/${gameId}`);
  expect(JSON.stringify(columns)).toContain('coutReparationMachines');
  expect(rows).toMatchObject([withFields(expertFields), withFields(expertFields)]);
  const [headers, ...attendance] = await coach.get(`/v1/gamesassiduity/${gameId}`);
  expect(headers).toHaveLength(attendance[0].length);
  expect(Object.fromEntries(attendance)).toEqual({ amira: 1, hedi: 0 });

  await coach.put(`/v1/reset_game/company/${company.id}`);
  expect(await history()).toMatchObject([result]);
}

test('every documented call answers as described', async () => {
  const { consoleUrl, playerUrl } = await testHost();
  await script(consoleUrl).post('/owner', { username: 'owner', password });
  const admin = await logIn(consoleUrl, 'owner', 'ROLE_SUPER_ADMIN');
  await userCalls(script(playerUrl), admin);
  const coach = await logIn(consoleUrl, 'coach', 'ROLE_ADMIN');
  const mentor = await logIn(consoleUrl, 'mentor', 'ROLE_ADMIN');
  const amira = await logIn(playerUrl, 'amira', 'ROLE_USER');

  const { product, event } = await catalogueCalls(admin);
  const game = await superAdminGameCalls(admin, product.id, mentor.id);
  expect(await coach.get(`/v1/gamesadmin/${coach.id}`)).toMatchObject([{ id: game.id }]);
  await setUpCalls(coach, game.id, product.id, event.id);
  await playingCalls(coach, amira, game.id);

  await admin.get('/docs?src=table', undefined, 404);
  await admin.get('/v1/getitem/1', undefined, 404);
});
