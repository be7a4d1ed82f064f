import { expect } from '@playwright/test';
import { setUpClass } from '../support/class';
import { test } from '../support/pages';

test('a game that starts while a phone is still loading its page is not missed', async ({ host, openPhone }) => {
  const { coach, gameId, players } = await setUpClass(host, { start: false });
  const phone = await openPhone({ as: players[0], gameId, path: '/maintenance' });
  const connecting = phone.waitForEvent('websocket');
  // The first answer is read before the start, and arrives after the news of it.
  await phone.route(
    '**/api/v1/companies/*/home',
    async (route) => {
      const response = await route.fetch({ url: host.playerUrl + new URL(route.request().url()).pathname });
      const told = (await connecting).waitForEvent('framereceived', ({ payload }) =>
        /hello|game-started/.test(`${payload}`),
      );
      await coach.api('POST /v1/rounds/pass0/:gameId', { gameId });
      await told;
      await phone.evaluate('new Promise((next) => setTimeout(next))');
      await route.fulfill({ response });
    },
    { times: 1 },
  );

  await phone.goto('/app/user/joined-game');

  await expect(phone.getByRole('heading', { name: 'Quarter 1: your move' })).toBeVisible();
});
