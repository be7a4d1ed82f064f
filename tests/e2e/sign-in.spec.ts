import { expect, type Page } from '@playwright/test';
import { createCoach, createOwner, createPlayers, password, setUpClass, signIn } from '../support/class';
import { expectAccessible, test } from '../support/pages';

const hours = 60 * 60_000;
const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();

async function logIn(page: Page, name: string, secret = password, label = 'Username') {
  await field(page, label).fill(name);
  await field(page, 'Password').fill(secret);
  await press(page, 'Continue');
}

async function fillRegistration(page: Page, username: string) {
  await field(page, 'Username').fill(username);
  await field(page, 'Email').fill(`${username}@example.academy`);
  await field(page, 'Password').fill(password);
  await field(page, 'Confirm password').fill(password);
  await field(page, 'Age').fill('٢٣');
}

test('the first launch creates the owner, whose recovery code works, and a coach who registers waits for approval', async ({
  openConsole,
}) => {
  const page = await openConsole();
  await field(page, 'Username').fill('owner');
  await field(page, 'Password').fill(password);
  await field(page, 'Confirm password').fill('something else');
  await press(page, 'Create my account');
  await expect(page.getByText("Passwords don't match")).toBeVisible();
  await expectAccessible(page);
  await field(page, 'Confirm password').fill(password);
  await press(page, 'Create my account');
  await expect(page).toHaveURL('/app/admin/games');

  await page.getByRole('link', { name: 'Show the code' }).click();
  await page.reload();
  const code = await page.getByRole('status', { name: 'Recovery code' }).innerText();
  await expectAccessible(page);
  await press(page, 'I have kept it');
  await press(page, 'Log out');
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await page.getByRole('link', { name: 'Use a recovery code' }).click();
  await field(page, 'Sign-in code').fill(code);
  await press(page, 'Continue');
  await field(page, 'Password').fill(password);
  await field(page, 'Confirm password').fill(password);
  await press(page, 'Log in');
  await expect(page.getByText('Print your new recovery code')).toBeVisible();

  await press(page, 'Log out');
  await expect(page).toHaveURL('/');
  await page.getByRole('link', { name: 'Create new account' }).click();
  await expect(field(page, 'Role')).toHaveValue('ROLE_ADMIN');
  await fillRegistration(page, 'mentor');
  await press(page, 'Register');
  await expect(page.getByRole('status')).toContainText('must enable it');
  await page.getByRole('link', { name: 'Log in' }).click();
  await logIn(page, 'mentor');
  await expect(page.getByRole('alert')).toContainText('inactive');
});

test('a player registers, then logs in by e-mail and reaches the page they asked for', async ({ host, openPhone }) => {
  await createOwner(host);
  const page = await openPhone({ path: '/register' });
  await press(page, 'Register');
  await expect(page.getByText('Required')).toHaveCount(3);
  await expect(field(page, 'Role')).toHaveCount(0);
  await fillRegistration(page, 'amira');
  await press(page, 'Register');
  await expect(page).toHaveURL('/app/user/games');

  const other = await openPhone({ path: '/APP/Pages/Error' });
  await expect(other).toHaveURL(/\/\?next=/);
  await logIn(other, 'amira', 'wrong');
  await expect(other.getByRole('alert')).toHaveText('Incorrect username or password.');
  await expectAccessible(other);
  await press(other, 'Show');
  await expect(field(other, 'Password')).toHaveAttribute('type', 'text');
  await other.goto(`/login-firebase${new URL(other.url()).search}`);
  await logIn(other, 'Amira@example.academy', password, 'Email');
  await expect(other.getByRole('heading', { level: 1 })).toHaveText('Server error');
});

test('a refused token is renewed, and a refused refresh token leads to the login page', async ({ host, openPhone }) => {
  const [amira] = await createPlayers(host, await createOwner(host), ['amira']);
  const stale = { ...amira!.session, token: 'expired' };
  const renewed = await openPhone({ as: { session: stale } });
  await renewed.getByRole('button', { name: 'Notifications' }).click();
  await expect.poll(() => renewed.evaluate("localStorage.getItem('sessions')")).not.toContain('expired');
  await expect(renewed).toHaveURL('/app/user/games');

  const ended = await openPhone({ as: { session: { ...stale, refresh_token: 'revoked' } }, path: '/app/pages/error' });
  await expect(ended.getByRole('button', { name: 'Continue' })).toBeVisible();
});

test("a classmate's wrong guesses do not lock a player out of their own phone", async ({ host, openPhone }) => {
  const [amira] = await createPlayers(host, await createOwner(host), ['amira']);
  const phone = await openPhone({ path: '/' });
  await logIn(phone, 'amira');
  await expect(phone).toHaveURL('/app/user/games');
  // A signed-in page could store the account again as it loads.
  await phone.goto('/login');
  await phone.evaluate("localStorage.removeItem('sessions')");
  await phone.goto('/');

  const guess = () =>
    amira!.api('POST /login', { body: { username: 'amira', password: 'guess' } }).catch(({ code }) => code);
  expect(await Promise.all(Array.from({ length: 11 }, guess))).toContain('too-many-attempts');

  await logIn(phone, 'amira');
  await expect(phone).toHaveURL('/app/user/games');
});

test('two players share a phone', async ({ host, openPhone }) => {
  const [amira] = await createPlayers(host, await createOwner(host), ['amira', 'hedi']);
  const page = await openPhone({ as: amira });
  const menu = page.getByRole('group', { name: 'Account' });
  await press(page, 'Account');
  await menu.getByRole('link', { name: 'Add a player' }).click();
  await logIn(page, ' Hedi ');
  await expect(page).toHaveURL('/app/user/games');
  await press(page, 'Account');
  await press(page, 'Continue as amira');
  await press(page, 'Account');
  await expect(menu).toContainText('amira · Player');
  await press(page, 'Log out');
  await page.getByRole('dialog').getByRole('button', { name: 'Log out' }).click();
  await expect(page.getByRole('button', { name: /^Continue as/ })).toHaveText(['Continue as hedi']);
});

test('a coach needs a super administrator to switch, and gets their own account back', async ({
  host,
  openConsole,
}) => {
  const coach = await createCoach(await createOwner(host));
  const page = await openConsole({ as: coach });
  const signedIn = () =>
    page.evaluate<string[]>("JSON.parse(localStorage.getItem('sessions')).saved.map(({ user }) => user.username)");
  await page.getByRole('radio', { name: 'Super admin' }).click();
  await logIn(page, 'coach');
  await expect(page.getByRole('alert')).toContainText('not a super administrator');
  await logIn(page, 'owner');
  await expect(page).toHaveURL('/app/super_admin/users');
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Super admin' })).toBeChecked();
  await page.getByRole('banner').getByRole('radio', { name: 'Coach' }).click();
  await expect(page).toHaveURL('/app/admin/games');
  await expect.poll(signedIn).toEqual(['coach']);
});

test('a shared console left alone gives way to the sign-in form, but not while it projects a class', async ({
  host,
  openConsole,
}) => {
  const { coach, gameId } = await setUpClass(host, { coach: await createCoach(await createOwner(host)) });
  const desk = await openConsole({ as: await signIn(host.consoleUrl, 'coach'), path: '/app/user/profile' });
  const projector = await openConsole({ as: coach, path: `/app/admin/games/${gameId}/projector` });
  await expect(desk.getByRole('heading', { level: 1 })).toHaveText('coach');
  await expect(projector.locator('.projector')).toBeVisible();
  const fetches = (page: Page, path: string) =>
    page.waitForResponse((reply) => reply.url().endsWith(path) && reply.ok());
  async function leaveUntil(hour: number, ...awaited: [Page, string][]) {
    await host.stop();
    for (const page of [desk, projector]) await page.clock.setFixedTime(Date.now() + hour * hours);
    await Promise.all([...awaited.map(([page, path]) => fetches(page, path)), host.start(hour * hours)]);
  }

  await leaveUntil(7, [desk, '/me'], [projector, '/projection']);
  await leaveUntil(13, [projector, '/projection']);
  await expect(desk.getByText('left alone for 12 hours')).toBeVisible();
  await expect(projector.locator('.projector')).toBeVisible();
});

test('a session outlives a host whose clock was a year ahead', async ({ host, openPhone }) => {
  const { gameId, players } = await setUpClass(host, { teams: { Atlas: ['amira'] } });
  const phone = await openPhone({ as: players[0], gameId, path: '/app/user/game-marketing' });
  await expect(phone.getByRole('heading', { level: 1, name: 'Marketing' })).toBeVisible();
  await host.restart(365 * 24 * 3_600_000);
  await expect(phone.getByText('Ready to play?')).toBeVisible();
  await host.restart();
  await expect(phone.getByRole('heading', { level: 1, name: 'Marketing' })).toBeVisible();
});
