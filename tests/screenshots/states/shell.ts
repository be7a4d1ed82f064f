import type { Page } from '@playwright/test';
import type { Screen, Setting } from '../screen';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const isNarrow = (page: Page) => page.viewportSize()!.width < 1000;

async function openMenu(page: Page, { t }: Setting) {
  if (isNarrow(page)) await press(page, t('shell:menu'));
}

async function search(page: Page, setting: Setting) {
  await openMenu(page, setting);
  await page.locator('.menu-search input').fill(setting.language === 'ar' ? 'ال' : 'e');
}

async function logOut(page: Page, { t }: Setting) {
  await press(page, t('shell:account'));
  await press(page, t('common:logOut'));
}

/** The page's code cannot be downloaded. The browser logs that as an error, which is expected here. */
async function crash(page: Page, setting: Setting) {
  await page.evaluate('console.error = () => {}');
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.evaluate(`history.pushState(null, '', '/app/user/profile'); dispatchEvent(new PopStateEvent('popstate'))`);
  await page.getByText(setting.t('common:crash.title')).waitFor();
}

const guideAt = (slide: number): Screen['open'] =>
  async function (page, { t }) {
    if (isNarrow(page)) await press(page, t('shell:account'));
    await press(page, t('shell:guide'));
    for (let shown = 1; shown < slide; shown++) await press(page, t('common:next'));
  };

const shell = (name: string, open: Screen['open'], ...scenes: Screen['scenes']): Screen => ({
  ...{ name: `shell-${name}`, open, scenes },
  client: 'player',
  path: '/app/pages/error',
});

export const states: Screen[] = [
  shell('menu', openMenu, 'full'),
  shell('search', search, 'full'),
  shell('account', (page, { t }) => press(page, t('shell:account')), 'full'),
  shell('notifications', (page) => page.locator('.bell').click(), 'empty', 'full'),
  shell('crash', crash, 'empty'),
  shell('log-out', logOut, 'empty'),
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((slide) => shell(`guide-${slide}`, guideAt(slide), 'empty')),
];
