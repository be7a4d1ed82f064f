import { chromium } from '@playwright/test';
import { launchOptions } from '../support/browser';
import { dashboardPage } from '../support/dashboard-page';
import { hostProcess } from '../support/host-process';
import { playLargeGame } from '../support/large-game';
import { freshConsole, timeClick } from './console-timing';
import { median, millisecondsOf, report } from './measures';

const runs = 5;
const limitInMs = 500;

/** Each run is a new browser profile, so the code is downloaded again and no answer is cached. */
export async function consoleTabs() {
  const host = await hostProcess();
  const browser = await chromium.launch(launchOptions);
  const times = new Map<string, number[]>();
  const record = (measure: string, ms: number) => times.set(measure, [...(times.get(measure) ?? []), ms]);
  try {
    const { coach, gameId } = await playLargeGame(host, {
      events: { 3: 'recession', 9: 'weakDinar', 20: 'powerCuts' },
    });
    for (let run = 0; run < runs; run++) {
      const page = await freshConsole(browser, coach);
      const { dialog } = dashboardPage(page);
      const tab = (index: number) => dialog.getByRole('tab').nth(index);
      const open = page.getByRole('main').getByRole('button', { name: 'Dashboard' });
      record('Dashboard', await timeClick(open, '.dashboard .chart-pie'));
      record('Company orders', await timeClick(tab(1), '.dashboard-row-actions'));
      record(
        'Player dashboard',
        await timeClick(dialog.getByRole('button', { name: /^View/ }).first(), '.performance-panel'),
      );
      await page.keyboard.press('Escape');
      record('Attendance', await timeClick(tab(2), '.attendance-mark'));
      record('Expert table', await timeClick(tab(3), '.expert-grid .company-name'));
      await dialog.getByText('All quarters').click();
      await dialog.getByText('of 8000').waitFor();
      const sort = dialog.getByRole('button', { name: 'Ascending' });
      const [, last] = await coach.api('GET /v1/gamesresults/:gameId', {
        gameId,
        query: { sort: 'rank', order: 'desc', page: 1 },
      });
      const lastOnTop = `.bp6-table-cell-row-0 .company-name[title="${last!.companyName}"]`;
      record('Expert table, sorting 8,000 rows', await timeClick(sort, lastOnTop));
      await page.close();
    }
    for (const [measure, all] of times) {
      const figure = `${median(all).toFixed(0)} ms, slowest of ${runs} ${Math.max(...all).toFixed(0)} ms`;
      report(`${measure}, 200 companies over 40 quarters`, figure, `under ${limitInMs} ms`, median(all) < limitInMs);
    }

    const { companies } = await coach.api('GET /v1/debrief/game/:gameId', { gameId });
    const whatIf = { companyId: companies[0]!.id, body: { quarter: 40, values: { price: 99 } } };
    const calls = {
      "The debrief's analysis": () => coach.api('GET /v1/debrief/game/:gameId', { gameId }),
      'A What if': () => coach.api('POST /v1/what_if/company/:companyId', whatIf),
    };
    for (const [measure, call] of Object.entries(calls)) {
      const all = [];
      for (let run = 0; run < runs; run++) all.push(await millisecondsOf(call));
      report(`${measure}, same game`, `${median(all).toFixed(0)} ms`, `under ${limitInMs} ms`, median(all) < limitInMs);
    }
  } finally {
    await browser.close();
    await host.dispose();
  }
}
