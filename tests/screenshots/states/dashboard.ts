import type { Page } from '@playwright/test';
import type { Screen, Setting } from '../screen';

export async function openTab(page: Page, { t }: Setting, tab: string) {
  await page
    .getByRole('main')
    .getByRole('button', { name: t('common:dashboard'), exact: true })
    .click();
  await page.getByRole('tab', { name: t(`dashboard:tabs.${tab}`), exact: true }).click();
}

const inTab = (tab: string, name: string, scenes: Screen['scenes'], then?: Screen['open']): Screen => ({
  client: 'console',
  name: `dashboard-${name}`,
  path: '/app/admin/games',
  scenes,
  async open(page, setting) {
    await openTab(page, setting, tab);
    await then?.(page, setting);
  },
});

export const states: Screen[] = [
  ...['overview', 'orders', 'attendance', 'expert'].map((tab) => inTab(tab, tab, ['lobby', 'full'])),
  inTab('orders', 'player', ['lobby', 'full'], (page) => page.locator('.dashboard-row-actions button').first().click()),
  inTab('orders', 'reset', ['full'], (page) => page.locator('.dashboard-row-actions button').nth(1).click()),
  inTab('expert', 'expert-plain', ['full'], async (page, { t }) => {
    await page.getByRole('combobox', { name: t('dashboard:expert.filter') }).selectOption('netProfit');
    await page.getByLabel(t('dashboard:expert.plain')).check({ force: true });
  }),
];
