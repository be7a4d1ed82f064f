import { expect, type Page } from '@playwright/test';

export const dashboardTabs = ['Dashboard', 'Company orders', 'Attendance', 'Company results [Expert]'] as const;

/** The game dashboard in English, once its dialog has been opened. */
export function dashboardPage(page: Page) {
  const dialog = page.getByRole('dialog', { name: /^Dashboard/ });
  const openTab = (name: (typeof dashboardTabs)[number]) => dialog.getByRole('tab', { name, exact: true }).click();
  const row = (name: string) => dialog.getByRole('row').filter({ hasText: name });
  return {
    dialog,
    openTab,
    row,
    counter: (label: string) => dialog.getByRole('listitem').filter({ hasText: label }).getByRole('strong'),
    pickQuarter: (quarter: number) => dialog.getByRole('combobox', { name: 'Quarter' }).selectOption(String(quarter)),
    mark: (name: string, quarter: number) =>
      dialog.getByRole('checkbox', { name: `${name} present in quarter ${quarter}`, exact: true }),
    /** The expert grid's cell, both counted from 0. The grid draws its frozen columns twice. */
    gridCell: (row: number, column: number) =>
      dialog.locator(`.bp6-table-cell-row-${row}.bp6-table-cell-col-${column}`).last(),
    async view(company: string) {
      await openTab('Company orders');
      await dialog.getByRole('button', { name: `View ${company}`, exact: true }).click();
      return page.getByRole('dialog', { name: 'Player dashboard' });
    },
    async reset(company: string) {
      await openTab('Company orders');
      await dialog.getByRole('button', { name: `Reset ${company}`, exact: true }).click();
      await page.getByRole('button', { name: 'Reset', exact: true }).click();
      await expect(page.getByRole('status').filter({ hasText: 'The company was reset' })).toBeVisible();
    },
    close: () => dialog.getByRole('button', { name: 'Close' }).click(),
  };
}
