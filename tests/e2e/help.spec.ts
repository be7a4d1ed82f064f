import { expect } from '@playwright/test';
import { createOwner } from '../support/class';
import { expectAccessible, test } from '../support/pages';

test('a coach opens the guide from the menu, follows its links and prints it', async ({ host, openConsole }) => {
  const desk = await openConsole({ as: await createOwner(host), path: '/app/admin/games' });
  const main = desk.getByRole('main');
  const contents = main.getByRole('navigation', { name: 'Contents' });
  const heading = (name: string) => main.getByRole('heading', { name, exact: true });
  await desk.getByRole('link', { name: 'Help', exact: true }).click();
  await expect(heading("The coach's guide")).toBeVisible();
  await expectAccessible(desk);

  await contents.getByRole('link', { name: 'Troubleshooting' }).click();
  await expect(heading('Troubleshooting')).toBeInViewport();
  await expect(heading('Troubleshooting')).toBeFocused();

  // The second time, the other page is already loaded and is drawn at once.
  for (let visit = 1; visit <= 2; visit++) {
    await main.getByRole('link', { name: 'you choose who may change theirs' }).click();
    await expect(heading('Reopening a quarter')).toBeInViewport();
    await desk.goBack();
    await expect(heading("The coach's guide")).toBeVisible();
  }

  await desk.evaluate(() => (window.print = () => void (document.body.dataset.printed = 'yes')));
  await main.getByRole('button', { name: 'Print' }).click();
  await expect(desk.locator('body')).toHaveAttribute('data-printed', 'yes');
  await desk.emulateMedia({ media: 'print' });
  await expect(contents).toBeHidden();
  await expect(heading('First launch')).toBeVisible();
});

test('the guide is in the coach’s language, and an English page reads from left to right', async ({
  host,
  openConsole,
}) => {
  const as = await createOwner(host);
  const french = await openConsole({ as, language: 'fr', path: '/app/admin/help/no-such-page' });
  await expect(french.getByRole('heading', { level: 1 })).toHaveText('Guide du coach');
  await expect(french.getByRole('article')).toHaveAttribute('lang', 'fr');
  await french.getByRole('article').getByRole('link', { name: 'dépannage' }).click();
  await expect(french.getByRole('heading', { name: 'Dépannage' })).toBeInViewport();
  await french.getByRole('link', { name: 'les règles du jeu' }).click();
  await expect(french.getByRole('article')).toHaveAttribute('lang', 'en');

  const arabic = await openConsole({ as, language: 'ar', dark: true, path: '/app/admin/help' });
  await expect(arabic.getByRole('heading', { level: 1 })).toHaveText('دليل المدرّب');
  await expect(arabic.getByRole('article')).toHaveCSS('direction', 'rtl');
  await expectAccessible(arabic);
  await arabic.getByRole('article').getByRole('link', { name: 'حلّ المشاكل' }).click();
  await expect(arabic.getByRole('heading', { name: 'حلّ المشاكل' })).toBeInViewport();
  await arabic.getByRole('link', { name: 'قواعد اللعبة' }).click();
  await expect(arabic.getByRole('article')).toHaveAttribute('lang', 'en');
  await expect(arabic.getByRole('article')).toHaveCSS('direction', 'ltr');
});
