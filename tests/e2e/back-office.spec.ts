import { expect, type Page } from '@playwright/test';
import { createCoach, createOwner, createPlayers, setUpClass } from '../support/class';
import { expectAccessible, test } from '../support/pages';
import { pdf, png } from '../support/uploads';

const teams = { Atlas: ['amira'] };

function backOffice(page: Page) {
  const dialog = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('main').getByRole('button', { name, exact: true }).click();
  return {
    dialog,
    press,
    row: (name: string) => page.getByRole('row', { name }),
    async submit(name = 'Save') {
      await dialog.getByRole('button', { name, exact: true }).click();
      await expect(dialog).toHaveCount(0);
    },
    async upload(label: string, name: string, buffer: Buffer) {
      const chooser = page.waitForEvent('filechooser');
      await page.getByRole('button', { name: label }).click();
      await (await chooser).setFiles({ name, buffer, mimeType: 'application/octet-stream' });
    },
  };
}

test('products and events are created, edited, searched and deleted', async ({ host, openConsole }) => {
  const { coach } = await setUpClass(host, { teams });
  const desk = await openConsole({ as: coach, path: '/app/super_admin/products' });
  const { dialog, press, row, submit, upload } = backOffice(desk);

  await press('New product');
  await dialog.getByLabel('Name').fill('Olive oil');
  const curve = dialog.locator('.chart-canvas path').first();
  const stable = await curve.getAttribute('d');
  await dialog.getByLabel('Evolution').selectOption('seasonal');
  await expect(curve).not.toHaveAttribute('d', stable!);
  await upload('Picture', 'oil.png', png(1600));
  await expect(dialog.getByRole('img', { name: 'Picture' })).toHaveJSProperty('naturalWidth', 1200);
  await expectAccessible(desk);
  await submit();
  await expect(row('Olive oil')).toContainText('Seasonal');

  await desk.getByRole('button', { name: /^Edit: .*backpack/i }).click();
  await dialog.getByLabel('Market size').selectOption('large');
  await submit();
  expect((await coach.api('GET /v1/products'))[0]).toMatchObject({ key: 'backpack', dimension: 'large' });
  await desk.getByRole('button', { name: /^Delete: .*backpack/i }).click();
  await submit('Confirm');
  await expect(desk.getByRole('alert')).toContainText('“Workshop” still needs this');
  await expectAccessible(desk);

  await desk.getByRole('link', { name: 'Events' }).click();
  await press('New event');
  await dialog.getByLabel('Name').fill('Sirocco');
  await dialog.getByLabel('Acts on').selectOption('energy');
  await dialog.getByLabel('Impact').fill('12,5');
  await dialog.getByLabel('Date').fill('2030-07-01');
  await expectAccessible(desk);
  await submit();
  await expect(row('Sirocco')).toContainText(/Cost of energy \+12\.5%.*01\/07\/2030/);
  await press('Delete: Sirocco');
  await submit('Confirm');
  await expect(row('Sirocco')).toHaveCount(0);
  await desk.getByRole('main').getByRole('searchbox').fill('corporate tax');
  await expect(row('Corporate tax').getByRole('button')).toHaveAccessibleName('Edit: Tax');
});

test('an item and the settings reach a phone, and the log tells of them', async ({ host, openConsole, openPhone }) => {
  const owner = await createOwner(host);
  const [amira] = await createPlayers(host, owner, ['amira']);
  const desk = await openConsole({ as: owner, path: '/app/super_admin/menu' });
  const { dialog, press, row, submit, upload } = backOffice(desk);

  await press('New menu');
  await dialog.getByLabel('Name').fill('Handouts');
  await submit();
  await expectAccessible(desk);

  await desk.getByRole('link', { name: 'Items' }).click();
  await press('New item');
  await dialog.getByLabel('Name').fill('Margins');
  await dialog.getByLabel('Link').fill('example.org');
  await dialog.getByLabel('Menu').selectOption('Handouts');
  await upload('File', 'margins.pdf', pdf);
  await expect(dialog.getByRole('link', { name: 'Download' })).toBeVisible();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByRole('alert')).toContainText('Must begin with http');
  await expectAccessible(desk);
  await dialog.getByLabel('Link').fill('https://example.org/margins');
  await submit();

  await desk.getByRole('link', { name: 'Settings' }).click();
  await desk.getByLabel('Name of the academy').fill('Sfax Academy');
  await desk.getByLabel('Footer').fill('Spring class');
  await upload('Logo', 'logo.png', png());
  await expect(desk.getByRole('img', { name: 'Logo' })).toBeVisible();
  await desk.getByLabel('Anyone may create an account').uncheck();
  await desk.getByLabel('Footer').press('Enter');
  await expect(desk.locator('footer')).toContainText('Sfax Academy');
  await expectAccessible(desk);

  await desk.getByRole('link', { name: 'Staff log' }).click();
  await expect(row('Margins')).toContainText(/owner.*Created an item/);
  await expect(row('Changed the academy’s settings')).toContainText('owner');
  await expectAccessible(desk);

  const phone = await openPhone({ as: amira, path: '/app/user/learning' });
  await phone.getByText('Margins', { exact: true }).click();
  await expect(phone.locator('a[href="https://example.org/margins"]')).toBeVisible();
  const download = phone.waitForEvent('download');
  await phone.locator('a[href*="media_objects"]').click();
  expect((await download).suggestedFilename()).toBe('margins.pdf');

  const visitor = await openPhone({ path: '/login' });
  await expect(visitor.locator('footer')).toHaveText('Sfax AcademySpring class');
  await expect(visitor.locator('footer img')).toHaveJSProperty('naturalWidth', 8);
  await expect(visitor.getByRole('link', { name: 'Create new account' })).toHaveCount(0);
});

test('a game is made for a coach, who tunes it, and a played one is archived', async ({ host, openConsole }) => {
  const owner = await createOwner(host);
  const coach = await createCoach(owner);
  await (await setUpClass(host, { coach, teams })).pass();
  const path = '/app/super_admin/games';

  const office = backOffice(await openConsole({ as: owner, path }));
  await office.press('New game');
  await office.dialog.getByLabel('Name of the game').fill('Autumn');
  await office.dialog.getByLabel('Product').selectOption({ index: 2 });
  await office.dialog.getByLabel('Currency').fill('eur');
  await office.dialog.getByRole('checkbox', { name: 'coach' }).check();
  await expectAccessible(office.dialog.page());
  await office.submit();

  const desk = await openConsole({ as: coach, path });
  const { dialog, press, row, submit } = backOffice(desk);
  await press('Edit: Autumn');
  await dialog.getByLabel('Number of quarters').selectOption('8');
  await submit();
  await row('Autumn').getByRole('button', { name: 'Criteria' }).click();
  await expect(dialog).toHaveAccessibleName('Edit the criteria');
  await expect(dialog).toContainText('belong to the game “Autumn”');
  await dialog.getByLabel('Price').fill('much');
  await expect(dialog.getByRole('button', { name: 'Update Game' })).toBeDisabled();
  await dialog.getByLabel('Price').fill('2.5');
  await expectAccessible(desk);
  await submit('Update Game');
  expect(await coach.api('GET /v1/games/:gameId', { gameId: 2 })).toMatchObject({
    quarterCount: 8,
    currency: 'EUR',
    criteria: { price: 2.5, brand: 1 },
    admin: [{ username: 'owner' }, { username: 'coach' }],
  });

  await press('Delete: Workshop');
  await submit('Archive');
  await expect(desk.getByRole('table', { name: 'Archived games' })).toContainText('Workshop');
  await expectAccessible(desk);
  await press('Restore');
  await expect(desk.getByRole('table', { name: 'Game management' })).toContainText('Workshop');
});
