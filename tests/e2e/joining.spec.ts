import { expect } from '@playwright/test';
import { setUpClass } from '../support/class';
import { joinPage, joinPath } from '../support/join-page';
import { expectAccessible, test } from '../support/pages';

test('a trainee types the code and is in; a teammate on the same phone waits to be let in', async ({
  host,
  openPhone,
}) => {
  const { coach, game, gameId } = await setUpClass(host, { start: false });
  const phone = await openPhone({ path: '/join' });
  await phone.getByLabel('Game code').fill('nope');
  await phone.getByRole('button', { name: 'Continue' }).click();
  await expect(phone.getByRole('alert')).toContainText('No game has this code');
  await expectAccessible(phone);
  await phone.getByLabel('Game code').fill(` ${game.joinCode!.toLowerCase()} `);
  await phone.getByRole('button', { name: 'Continue' }).click();
  await expect(phone.getByRole('heading', { name: 'Workshop' })).toBeVisible();

  await phone.getByRole('button', { name: 'العربية' }).click();
  await expect(phone.locator('html')).toHaveAttribute('dir', 'rtl');
  await expectAccessible(phone);
  const join = joinPage(phone, 'ar');
  const username = await join.signUp('Sélim', { company: 'نخلة' });
  expect(username).toMatch(/^selim\d+$/);

  await phone.goto(joinPath(game.joinCode));
  await expect(phone.getByTestId('username')).toHaveText(username);
  await expect(phone.getByRole('heading', { name: 'You play for نخلة' })).toBeVisible();

  const again = joinPage(phone);
  await again.anotherPlayer();
  await again.signUp('Nour', { team: 'نخلة' });
  await expect(phone.getByRole('heading', { name: 'Waiting for نخلة to let you in' })).toBeVisible();
  await expect(phone.getByRole('button', { name: 'Continue as Sélim' })).toBeVisible();
  await expectAccessible(phone);

  const [request] = await coach.api('GET /v1/games/:gameId/join_requests', { gameId });
  await coach.api('PUT /v1/games/:gameId/join_requests/:userId', {
    gameId,
    userId: request!.user.id,
    body: { admit: true },
  });
  await expect(phone).toHaveURL(/joined-game/);
});
