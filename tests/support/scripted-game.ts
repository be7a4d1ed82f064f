// Plays as a script outside the project would: plain `fetch` and the documented paths.

export const owner = { username: 'owner', password: 'correct horse' };

export async function call(origin: string, route: string, { token = '', body = undefined as unknown } = {}) {
  const [method, path] = route.split(' ');
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`${origin}/api${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${route} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

export async function signIn(origin: string, account: { username: string; password: string }) {
  const { token } = await call(origin, 'POST /login', { body: account });
  return { call: (route: string, body?: unknown) => call(origin, route, { token, body }) };
}

/** Starts a two-quarter game for two signed-in players, in a store where `owner` exists. */
export async function startGame({ consoleUrl, playerUrl }: { consoleUrl: string; playerUrl: string }) {
  const coach = await signIn(consoleUrl, owner);
  const [product] = await coach.call('GET /v1/products');
  const game = await coach.call('POST /v1/game', { name: 'Workshop', id_product: product.id, nbTurns: 2 });
  const accounts = ['first', 'second'].map((username) => ({ username, password: 'player-password' }));
  const users = await coach.call('POST /v1/multiple_users', accounts);
  const companies = await coach.call(
    `POST /v1/invit/game/${game.id}`,
    users.map(({ id }) => ({ id })),
  );
  await coach.call(`POST /v1/rounds/pass0/${game.id}`);
  const players = await Promise.all(accounts.map((account) => signIn(playerUrl, account)));
  return { coach, game, companies, players };
}

/** Plays the game to its end, each player at a price of their own, and answers what the first one reads back. */
export async function playWholeGame(host: { consoleUrl: string; playerUrl: string }) {
  const { coach, game, companies, players } = await startGame(host);
  for (const quarter of [1, 2]) {
    const round = await coach.call(`GET /v1/rounds/actif/${game.id}`);
    for (const [seat, player] of players.entries()) {
      const sheet = `/v1/decisions/game/${round.id}/criteria/all/company/${companies[seat].id}`;
      const { values } = await player.call(`GET ${sheet}`);
      await player.call(`PUT ${sheet}`, { values: { price: values.price + seat } });
    }
    await coach.call(`POST /v1/rounds/pass/${game.id}?quarter=${quarter}`);
  }
  const { status } = await coach.call(`GET /v1/games/${game.id}`);
  const results = await players[0].call(`GET /v1/companies/${companies[0].id}/resultats`);
  return { status, results: results['hydra:member'] };
}
