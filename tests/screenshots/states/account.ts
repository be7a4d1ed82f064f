import type { Page } from '@playwright/test';
import type { Screen, Setting } from '../screen';

const clients = ['console', 'player'] as const;
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const submit = (page: Page) => page.locator('button[type=submit]').click();

async function failToLogIn(page: Page) {
  await page.locator('[name=username]').fill('nobody');
  await page.locator('[name=password]').fill('wrong');
  await submit(page);
  await page.getByRole('alert').waitFor();
}

async function askForReset(page: Page) {
  await page.locator('[name=email]').fill('amira@example.academy');
  await submit(page);
  await page.getByRole('status').waitFor();
}

async function scannedCode({ coach, player }: Setting) {
  const { code } = await coach!.api('POST /v1/users/:userId/sign_in_code', { userId: player!.id });
  return `/code#code=${code}`;
}

const signedOut = (client: Screen['client'], name: string, path: Screen['path'], open?: Screen['open']): Screen => ({
  ...{ client, name, path, open },
  scenes: ['empty'],
  signedOut: true,
});

const profile = (name: string, open: Screen['open']): Screen => ({
  ...{ name: `profile-${name}`, open },
  client: 'player',
  path: '/app/user/profile',
  scenes: name === 'games' ? ['empty', 'full'] : ['empty'],
});

export const states: Screen[] = [
  { ...signedOut('console', 'owner', '/'), scenes: ['first-launch'] },
  ...clients.flatMap((client) => [
    signedOut(client, 'sign-in-refused', '/', failToLogIn),
    signedOut(client, 'register-refused', '/register', submit),
    signedOut(client, 'reset-asked', '/reset-password', askForReset),
    signedOut(client, 'code-refused', '/code#code=AAAAAAAA'),
  ]),
  signedOut('player', 'code-accepted', scannedCode),
  { client: 'player', name: 'sign-in-shared', path: '/login', scenes: ['full'] },
  ...['games', 'albums'].map((tab) =>
    profile(tab, (page, { t }) => page.getByRole('tab', { name: t(`profile:tabs.${tab}`) }).click()),
  ),
  profile('success-toast', async (page, { t }) => {
    // Long timers are dropped, or the toast would be gone before the second picture.
    await page.evaluate('window.setTimeout = ((wait) => (run, ms) => ms < 4000 && wait(run, ms))(setTimeout)');
    await press(page, t('profile:update'));
    await submit(page);
    await page.locator('.toast').waitFor();
  }),
  ...Object.entries({ info: 'update', password: 'changePassword', erasure: 'erase' }).map(([name, button]) =>
    profile(name, (page, { t }) => press(page, t(`profile:${button}`))),
  ),
];
