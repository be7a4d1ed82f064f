import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { setUpClass } from '../support/class';
import { dashboardPage, dashboardTabs } from '../support/dashboard-page';
import { playLargeGame } from '../support/large-game';
import { expectAccessible, test } from '../support/pages';

const path = '/app/admin/games';
const whole = (value: number) => Math.round(value).toLocaleString('en');

async function openDashboard(page: Page) {
  await page.getByRole('main').getByRole('button', { name: 'Dashboard' }).click();
  return dashboardPage(page);
}

async function downloadedLines(page: Page, name: string) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name, exact: true }).click();
  const text = readFileSync(await (await download).path(), 'utf8');
  expect(text, 'the mark by which Excel knows UTF-8').toMatch(/^\uFEFF/);
  return text.trim().split('\r\n');
}

test('a coach follows the class, reads a company, corrects attendance and resets', async ({ host, openConsole }) => {
  const teams = { Atlas: ['amira'], '=1+1': ['hedi'] };
  const { coach, players, pass } = await setUpClass(host, { teams });
  const page = await openConsole({ as: coach, path });
  const dashboard = await openDashboard(page);
  await expect(dashboard.counter('Best company value')).toHaveText('300,000 TND');
  await expect(await dashboard.view('Atlas')).toContainText('Opening value300,000 TND');
  await page.keyboard.press('Escape');

  async function pricePaid() {
    const latest = await Promise.all(players.map(async ({ results }) => (await results()).at(-1)!));
    const total = (figure: 'turnover' | 'unitsSold') => latest.reduce((sum, result) => sum + result[figure], 0);
    return `${Number((total('turnover') / total('unitsSold')).toFixed(2))} TND`;
  }
  await dashboard.openTab('Dashboard');
  await players[0]!.decide({ price: 110 });
  await players[1]!.decide({ price: 190 });
  await pass();
  await expect(dashboard.counter('Average sale price')).toHaveText(await pricePaid());
  await players[1]!.decide({ price: 170 });
  await pass();
  await expect(dashboard.counter('Average sale price')).toHaveText(await pricePaid());
  await expect(page.getByRole('figure', { name: 'Market share' })).toContainText('Atlas');
  await expectAccessible(page);

  await dashboard.pickQuarter(1);
  await dashboard.openTab('Company orders');
  const [first] = await players[1]!.results();
  await expect(dashboard.row('=1+1')).toContainText(whole(first!.companyValue));
  await page.getByRole('button', { name: 'Company value', exact: true }).click();
  await expect(dashboard.dialog.getByRole('row').nth(1)).toContainText('=1+1');
  expect((await downloadedLines(page, 'Download'))[2]).toContain(
    `2,'=1+1,${first!.companyValue},${first!.valueChange},`,
  );
  await expectAccessible(page);

  const company = await dashboard.view('=1+1');
  await expect(company).toContainText('Quarter 3/4');
  await expect(company.getByRole('table', { name: 'Accounting' })).toContainText(whole(first!.turnover));
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await dashboard.reset('=1+1');
  await expect(dashboard.row('=1+1')).toContainText('Fresh start in quarter 3');
  expect((await players[1]!.workspace()).state.quartersPlayed).toBe(0);

  await dashboard.openTab('Attendance');
  await expect(dashboard.mark('amira', 1)).toBeChecked();
  await expect(dashboard.mark('amira', 2)).not.toBeChecked();
  await dashboard.mark('amira', 1).press('ArrowRight');
  await page.keyboard.press('Space');
  await expect(dashboard.mark('amira', 2)).toBeChecked();
  await players[1]!.validate();
  await expect(dashboard.mark('hedi', 3)).toBeChecked();
  await expectAccessible(page);

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboard = () => page.evaluate<string>('navigator.clipboard.readText()');
  await dashboard.openTab('Company results [Expert]');
  await dashboard.gridCell(1, 1).click();
  await dashboard.gridCell(1, 5).click({ modifiers: ['Shift'] });
  await page.keyboard.press('ControlOrMeta+c');
  await expect.poll(clipboard).toBe(`'=1+1\thedi\t2\t${first!.companyValue}\t${first!.valueChange}`);
  await dashboard.pickQuarter(2);
  await page.getByRole('button', { name: 'Copy page' }).click();
  await expect.poll(clipboard).toMatch(/^Quarter\tCompany\t.*\n2\tAtlas\t.*\n2\t'=1\+1\t/);

  await pass();
  const restarted = await dashboard.view('=1+1');
  await expect(restarted).toContainText('Value after quarter 3');
  await expect(restarted, 'nothing is compared across a reset').not.toContainText(/[▲▼]/);
});

test('the expert table pages, sorts, filters and exports a larger game', async ({ host, openConsole }) => {
  const { coach, gameId } = await playLargeGame(host, { companies: 18, quarters: 2 });
  const [, ...all] = await coach.api('GET /v1/gamesresults/:gameId', { gameId });
  const page = await openConsole({ as: coach, path });
  const dashboard = await openDashboard(page);

  await dashboard.openTab('Company orders');
  await expect(dashboard.dialog.getByRole('row')).toHaveCount(1 + 10);
  await page.evaluate("dispatchEvent(new Event('beforeprint'))");
  await expect(dashboard.dialog.getByRole('row')).toHaveCount(1 + 18);

  await dashboard.openTab('Company results [Expert]');
  await expect(page.getByText('1–15 of 18')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(dashboard.gridCell(0, 3)).toHaveText('16');
  await page.getByText('All quarters').click();
  await expect(page.getByText('1–15 of 36')).toBeVisible();
  await page.getByRole('button', { name: 'Turnover (TND)' }).last().click();
  await expect(dashboard.gridCell(0, 6)).toHaveText(whole(Math.min(...all.map(({ turnover }) => turnover))));

  const emissions = all.map(({ co2 }) => co2).sort((a, b) => b - a);
  await page.getByRole('combobox', { name: 'Filter on a figure' }).selectOption('co2');
  await expect(page.getByRole('button', { name: 'CO₂ emitted (kg)' }).last()).toBeInViewport();
  await expect(dashboard.gridCell(0, 1)).toBeInViewport();
  await page.getByRole('textbox', { name: 'At least' }).fill(String(Math.floor(emissions[19]!)));
  const matching = emissions.filter((co2) => co2 >= Math.floor(emissions[19]!)).length;
  await expect(page.getByText(`1–15 of ${matching}`)).toBeVisible();
  expect(await downloadedLines(page, 'Download rows')).toHaveLength(1 + matching);

  await page.getByRole('textbox', { name: 'At least' }).clear();
  await page.getByRole('searchbox').fill('gabes 2');
  await page.getByText('Plain table').click();
  await expect(dashboard.dialog.getByRole('row')).toHaveText([/^Quarter/, /Gabès 2/, /Gabès 2/]);
});

test('every tab is accessible in Arabic, in the dark', async ({ host, openConsole }) => {
  const { coach } = await playLargeGame(host, { companies: 3, quarters: 2 });
  const page = await openConsole({ as: coach, path, language: 'ar', dark: true });
  await page.getByRole('main').getByRole('button', { name: 'لوحة القيادة' }).click();
  for (const index of dashboardTabs.keys()) {
    await page.getByRole('tab').nth(index).click();
    await expect(page.getByRole('tabpanel')).toContainText('Byrsa');
    await expectAccessible(page);
  }
});
