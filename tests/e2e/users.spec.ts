import { expect, type Route } from '@playwright/test';
import { createApi } from '@shared/api/client';
import { createCoach, createOwner, createPlayers, password, signIn } from '../support/class';
import { expectAccessible, test } from '../support/pages';

test('a super administrator approves a mentor, then creates, promotes and deletes a user', async ({
  host,
  openConsole,
}) => {
  const owner = await createOwner(host);
  await createApi(host.consoleUrl)('POST /register', {
    body: { username: 'sami', email: 'sami@example.org', password, age: 40, roles: ['ROLE_ADMIN'] },
  });
  const desk = await openConsole({ as: owner, path: '/app/super_admin/users' });
  const dialog = desk.getByRole('dialog');
  const row = (name: string) => desk.getByRole('row').filter({ hasText: name });
  await expect(row('sami')).toContainText('Inactive');
  await expectAccessible(desk);
  await desk.getByRole('button', { name: 'Approve' }).click();
  await expect(row('sami').getByText('Active', { exact: true })).toBeVisible();

  await desk.getByRole('button', { name: 'New user' }).click();
  await dialog.getByRole('button', { name: 'Create' }).click();
  await expect(dialog.getByRole('alert')).toHaveText(['Required', 'Required', 'Required', 'Required']);
  const typed = { Username: 'sami', Email: 'ines@example.org', Age: '21', Password: password };
  for (const [label, text] of Object.entries(typed)) await dialog.getByLabel(label, { exact: true }).fill(text);
  await dialog.getByLabel('Avatar 3').check();
  await dialog.getByRole('button', { name: 'Create' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('The username sami already exists.');
  await expectAccessible(desk);
  await dialog.getByLabel('Username').fill('ines');
  await dialog.getByRole('button', { name: 'Create' }).click();

  await desk.getByRole('button', { name: 'Edit ines' }).click();
  await dialog.getByLabel('Role').selectOption('Coach');
  // The list of players, which still holds her, is the last to refresh.
  const held: Route[] = [];
  await desk.route('**/v1/user/user', (route) => held.push(route));
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(row('ines').filter({ hasText: 'Coach' })).toBeVisible();
  expect(await row('ines').count()).toBe(1);
  await Promise.all(held.map((route) => route.continue()));
  await desk.unrouteAll();
  expect((await signIn(host.consoleUrl, 'ines')).session.user.image).toBe('avatar:2');

  await desk.getByRole('button', { name: 'Delete ines' }).click();
  await desk.getByRole('button', { name: 'Confirm' }).click();
  await expect(row('ines')).toHaveCount(0);
});

test('a coach adds several players, finds one and disables them, with no role to set', async ({
  host,
  openConsole,
  openPhone,
}) => {
  const coach = await createCoach(await createOwner(host));
  const [amira] = await createPlayers(host, coach, ['amira']);
  const phone = await openPhone({ as: amira, path: '/app/user/profile' });
  const desk = await openConsole({ as: coach, path: '/app/admin/users' });
  const dialog = desk.getByRole('dialog');
  await desk.getByRole('button', { name: 'Add several' }).click();
  for (const [index, username] of ['hedi', 'chloe'].entries()) {
    await dialog.getByLabel('Username').nth(index).fill(username);
    await dialog.getByLabel('Password').nth(index).fill(password);
  }
  await expectAccessible(desk);
  await dialog.getByRole('button', { name: 'Create' }).click();
  await expect(desk.getByRole('row')).toHaveCount(4);

  await desk.getByRole('main').getByRole('searchbox').fill('AMI');
  await expect(desk.getByRole('row')).toHaveCount(2);
  await desk.getByRole('button', { name: 'Edit amira' }).click();
  await dialog.getByText('Active', { exact: true }).click();
  await expect(dialog.getByLabel('Role')).toHaveCount(0);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(phone.getByRole('link', { name: 'Forgot password?' })).toBeVisible();
});
