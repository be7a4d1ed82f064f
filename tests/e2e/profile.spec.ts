import { expect } from '@playwright/test';
import { password, setUpClass } from '../support/class';
import { expectAccessible, test } from '../support/pages';
import { pixel } from '../support/picture';

test('a player edits their profile, picture and password, takes their data and leaves', async ({ host, openPhone }) => {
  const { coach, players, pass } = await setUpClass(host);
  await pass();
  const phone = await openPhone({ as: players[0], path: '/app/user/profile' });
  const main = phone.getByRole('main');
  const dialog = phone.getByRole('dialog');
  await main.getByRole('button', { name: 'Update my info' }).click();
  await dialog.getByLabel('Full name').fill('Amira Kefi');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(main.getByRole('heading', { level: 1 })).toHaveText('Amira Kefi');
  await expectAccessible(phone);

  await main.getByRole('tab', { name: 'Participated games' }).click();
  await expect(main.getByRole('tabpanel')).toContainText(/Workshop.*Atlas.*Rank \d of 3/);
  await expectAccessible(phone);

  await main.getByRole('button', { name: 'Change my image' }).click();
  await expect(main.getByRole('radio')).toHaveCount(10);
  await main.locator('input[type=file]').setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer: pixel });
  await expect(main.getByLabel('Uploaded picture 1')).toBeChecked();
  await expectAccessible(phone);

  await main.getByRole('tab', { name: 'About' }).click();
  await main.getByRole('button', { name: 'Change password' }).click();
  await dialog.getByLabel('Current password').fill(password);
  await dialog.getByLabel('New password').fill('a-new-one');
  await dialog.getByLabel('Confirm password').fill('a-new-one');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(phone.getByText('Password changed.')).toBeVisible();

  const downloaded = phone.waitForEvent('download');
  await main.getByRole('button', { name: 'Download my data' }).click();
  expect((await downloaded).suggestedFilename()).toBe('amira.json');

  await main.getByRole('button', { name: 'Delete my account' }).click();
  await dialog.getByLabel('Current password').fill('a-new-one');
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(phone.getByRole('link', { name: 'Forgot password?' })).toBeVisible();
  expect(await coach.api('GET /v1/user/user')).toHaveLength(2);
});
