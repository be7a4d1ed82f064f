import { expect, type Page, type WebSocketRoute } from '@playwright/test';
import { setUpClass } from '../support/class';
import { decidingOn } from '../support/deciding';
import { test } from '../support/pages';

const path = '/app/user/game-retail-price';

/** Reloads the page with its socket under watch, and lists the ways that its saves take. */
async function watchSaves(phone: Page, pass: (text: string, host: WebSocketRoute, page: WebSocketRoute) => void) {
  const ways: string[] = [];
  let hellos = 0;
  phone.on('request', (request) => request.method() === 'PUT' && ways.push('http'));
  await phone.routeWebSocket('**/api/live', (page) => {
    const host = page.connectToServer();
    host.onMessage((text) => (page.send(text), String(text).includes('"hello"') && hellos++));
    page.onMessage((text) => {
      if (JSON.parse(String(text)).type !== 'save') return host.send(text);
      ways.push('socket');
      pass(String(text), host, page);
    });
  });
  await phone.reload();
  const connected = async (times: number) => {
    await expect.poll(() => hellos).toBe(times);
    // The page has then read the greeting too.
    await phone.evaluate('new Promise((done) => setTimeout(done))');
  };
  await connected(1);
  return { ways, connected };
}

test('a phone saves on its socket, and a teammate and its own second device see it', async ({ host, openPhone }) => {
  const { gameId, players } = await setUpClass(host, { teams: { Atlas: ['amira', 'sami'] } });
  const phone = await openPhone({ as: players[0], gameId, path });
  const others = [await openPhone({ as: players[0], gameId, path }), await openPhone({ as: players[1], gameId, path })];
  const { ways } = await watchSaves(phone, (text, server) => server.send(text));

  await decidingOn(phone).decide('price', 117);

  expect(ways).toEqual(['socket']);
  for (const other of others) await expect(decidingOn(other).field('price')).toHaveValue('117');
});

test('a save that its socket loses goes over HTTP, and is not reported', async ({ host, openPhone }) => {
  const { gameId, players } = await setUpClass(host);
  const phone = await openPhone({ as: players[0], gameId, path });
  const form = decidingOn(phone);
  const mishaps = {
    'closes first': (_text: string, _host: WebSocketRoute, page: WebSocketRoute) => void page.close(),
    'closes before the answer': (text: string, server: WebSocketRoute, page: WebSocketRoute) =>
      void (server.send(text), page.close()),
    'stays silent': () => undefined,
    'brings other news, and no answer': (_text: string, _host: WebSocketRoute, page: WebSocketRoute) =>
      page.send('{"type":"pong"}'),
  };
  let mishap = mishaps['closes first'];
  const { ways, connected } = await watchSaves(phone, (...save) => mishap(...save));

  for (const [index, [name, next]] of Object.entries(mishaps).entries()) {
    await test.step(name, async () => {
      await connected(index + 1);
      mishap = next;
      await form.enter('price', 110 + index);
      await expect(form.status('price')).toHaveText('Saved', { timeout: 12_000 });
      expect(ways.splice(0)).toEqual(['socket', 'http']);
      expect((await players[0]!.workspace()).values.price).toBe(110 + index);
    });
  }
  await expect(phone.getByText('was not saved')).toHaveCount(0);
});
