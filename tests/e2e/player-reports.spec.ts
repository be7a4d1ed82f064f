import { expect } from '@playwright/test';
import { createOwner, createPlayers, setUpClass } from '../support/class';
import { expectAccessible, test } from '../support/pages';

test('each quarter opens on its report, and a study shows the rivals', async ({ host, openPhone }) => {
  const { coach, gameId, players, pass } = await setUpClass(host, { game: { level: 2 } });
  const amira = players[0]!;
  const adjust = (amount: number) =>
    coach.api('POST /v1/companies/:companyId/adjustments', {
      companyId: amira.companyId,
      body: { amount, reason: 'Pitch' },
    });
  await adjust(50_000);
  const phone = await openPhone({ as: amira, gameId, path: '/app/user/game-competitive' });
  const main = phone.getByRole('main');
  await main.getByRole('radio', { name: 'Full study' }).click();
  await expect.poll(async () => (await amira.workspace()).values.marketStudy).toBe(2);
  await pass();
  await expect(main.getByRole('heading', { name: 'Results of quarter 1' })).toBeVisible();
  await expect(main.getByText('What moved your demand').first()).toBeVisible();

  // The rank comes with the push: it is on screen while the rest of the report is still held back.
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await phone.route('**/api/v1/companies/*/report*', (route) => released.then(() => route.continue()));
  await amira.decide({ price: 190 });
  await adjust(-100_000);
  await pass();
  await expect(main.getByRole('heading', { name: 'Down 2 places' })).toBeVisible();
  await expect(phone.getByTestId('rank')).toHaveText('3');
  release();
  await expect(main.getByText(/Fine of 100,000/)).toBeVisible();
  await expect(main.getByRole('heading', { name: 'Worth your attention' })).toBeVisible();
  await expectAccessible(phone);
  await main.getByLabel('Quarter shown').selectOption('1');
  await expect(main.getByRole('heading', { name: 'You take the lead!' })).toBeVisible();

  await phone.goto('/app/user/game-competitive');
  await expect(main.getByRole('heading', { name: 'No study for this quarter' })).toBeVisible();
  await main.getByLabel('Quarter shown').selectOption('1');
  await expect(main.getByText('Price and quality').first()).toBeVisible();
  await main.getByRole('columnheader', { name: 'Advertising' }).scrollIntoViewIfNeeded();
  const rivals = main.getByRole('table', { name: 'Every company' });
  await expect(rivals.getByRole('cell', { name: 'Byrsa' }), 'names stay beside their figures').toBeInViewport();
  await expectAccessible(phone);
});

test('a player creates an individual game, plays it to the podium and starts again', async ({ host, openPhone }) => {
  const [nour] = await createPlayers(host, await createOwner(host), ['nour']);
  const phone = await openPhone({ as: nour, path: '/app/user/individualgames' });
  const main = phone.getByRole('main');
  await main.getByRole('link', { name: 'Add a game' }).click();
  await main.getByLabel('Company name').fill('Solo');
  await main.getByLabel('Quarters').fill('2');
  await expectAccessible(phone);
  await main.getByRole('button', { name: 'Start playing' }).click();

  for (const quarter of [1, 2]) {
    await main.getByRole('button', { name: `Play quarter ${quarter}` }).click();
    await expect(main.getByRole('heading', { name: `Results of quarter ${quarter}` })).toBeVisible();
    await main.getByRole('link', { name: 'Continue' }).click();
  }
  await phone.reload();
  await expect(main.getByRole('heading', { name: 'Final ranking' })).toBeVisible();
  await expectAccessible(phone);
  const startAgain = async () => {
    await main.getByRole('button', { name: 'Start again' }).click();
    await phone.getByRole('dialog').getByRole('button', { name: 'Start again' }).click();
  };
  await phone.route('**/restart', (route) => route.abort(), { times: 1 });
  await startAgain();
  await expect(phone.getByRole('alert')).toBeVisible();
  await expect(phone, 'a restart that fails leaves the player in their game').toHaveURL(/joined-game/);
  await startAgain();
  await expect(main.getByRole('heading', { name: 'Quarter 1: your move' })).toBeVisible();
  await expect(phone.getByRole('alert')).toHaveCount(0);

  for (const path of ['dashboard', 'individualgames']) {
    await phone.goto(`/app/user/${path}`);
    await expect(main.getByRole('heading', { name: 'Solo' })).toHaveCount(1);
    await expectAccessible(phone);
  }
});

test('lessons and the glossary are read and searched in the player’s language', async ({ host, openPhone }) => {
  const [nour] = await createPlayers(host, await createOwner(host), ['nour']);
  const phone = await openPhone({ as: nour, language: 'ar', dark: true, path: '/app/user/learning' });
  await phone.getByText('الربح ليس سيولة').click();
  await expect(phone.getByText('القرض عكس ذلك')).toBeVisible();
  await expectAccessible(phone);

  await phone.goto('/app/user/glossary?lang=fr');
  await phone.getByRole('main').getByRole('searchbox').fill('decouvert');
  await expect(phone.getByRole('term').first()).toContainText('Découvert');
  await expectAccessible(phone);
});

test('a team halfway down a form is told of a higher level, a reset and a restart', async ({ host, openPhone }) => {
  const { coach, gameId, players, pass } = await setUpClass(host, { game: { maxLevel: 2 } });
  const amira = players[0]!;
  await pass();
  await amira.decide({ machines: 30 });
  const phone = await openPhone({ as: amira, gameId, path: '/app/user/game-marketing' });
  const told = (text: string) => expect(phone.getByText(text).filter({ visible: true })).toBeInViewport();
  await told('. Plan less');
  await phone.evaluate('scrollTo(0, 400)');
  await coach.api('PUT /v1/games/:gameId', { gameId, body: { level: 2 } });
  await told('level 2! New decisions are open');
  await told('Borrow more');
  await coach.api('PUT /v1/reset_game/company/:companyId', { companyId: amira.companyId });
  await told('gave your company a fresh start');
  await coach.api('POST /v1/rounds/restart/:gameId', { gameId });
  await told('restarted the game');
  await expect(phone.getByRole('button', { name: 'Notifications (unread: 1)' })).toBeVisible();
});

test('a trainee who reads while waiting is called to play, and nothing outlives its quarter', async ({
  host,
  openPhone,
}) => {
  const { coach, gameId, players, pass } = await setUpClass(host, { start: false, game: { quarterCount: 2 } });
  const phone = await openPhone({ as: players[0], gameId, path: '/app/user/joined-game' });
  const main = phone.getByRole('main');
  await main.getByRole('link', { name: 'How to win' }).click();
  await expect(main.getByText('The highest value after the last quarter wins')).toBeInViewport();
  await coach.api('POST /v1/rounds/pass0/:gameId', { gameId });
  const call = phone.getByRole('status').filter({ hasText: 'The game has started' });
  await expect(call).toBeVisible();

  await coach.api('POST /v1/games/:gameId/messages', { gameId, body: { text: 'Ten minutes left' } });
  const message = phone.getByRole('status').filter({ hasText: 'Ten minutes left' });
  await coach.api('POST /v1/games/:gameId/messages', { gameId, body: { text: 'Mind your cash' } });
  await expect(message).toContainText('Mind your cash');
  await main.getByRole('link', { name: 'Back to the game' }).click();
  await expect(main.locator('[data-metric=rank] .metric-value')).toHaveText('–');
  await players[0]!.decide({ price: 150 });
  await pass();
  const advice = main.getByRole('link', { name: 'Retail price' });
  await expect(advice.first()).toBeVisible();
  await expect(call).toBeHidden();
  await expect(message).toBeHidden();
  await pass();
  await expect(main.getByRole('heading', { name: 'Results of quarter 2' })).toBeVisible();
  await expect(main.getByRole('heading', { name: 'Worth your attention' })).toBeVisible();
  await expect(advice).toHaveCount(0);
  await phone.goto('/app/user/games');
  for (const quarter of [1, 2]) {
    await phone.getByRole('button', { name: /^Notifications/ }).click();
    await phone.getByRole('link', { name: `the results of quarter ${quarter} are in` }).click();
    await expect(main.getByRole('heading', { name: `Results of quarter ${quarter}` })).toBeVisible();
  }

  await main.getByRole('link', { name: 'Balance sheet' }).click();
  await expect(main.getByRole('figure', { name: 'Who paid for it' })).toContainText('overdraft');
  await expectAccessible(phone);
  // Both at once, as on a slow phone that has not drawn the first choice when the second is made.
  await main.getByRole('button', { name: 'Cash flow', exact: true }).evaluate((button: HTMLElement) => {
    button.click();
    const quarter = document.querySelector<HTMLSelectElement>('select[aria-label="Quarter shown"]')!;
    quarter.value = '1';
    quarter.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(main.getByRole('heading', { level: 1 })).toHaveText('Cash flow');
  await expect(main.getByRole('table', { name: 'Cash flow' })).toContainText('Q1');
  await phone.reload();
  await expect(main.getByRole('heading', { level: 1 })).toHaveText('Cash flow');
});
