import { chromium, type Browser } from '@playwright/test';
import { launchOptions } from '../support/browser';
import { setUpClass, type Actor } from '../support/class';
import { routesUnder } from '../support/documented-routes';
import { hostProcess } from '../support/host-process';
import { recordChanges, waitForRest } from '../support/page-changes';
import { laptop, phone, storageFor } from '../support/pages';
import { range, reportGrowth } from './measures';

const quarters = 8;

const signedInRoutes = (heading: string) => routesUnder(heading).filter((route) => route.startsWith('/app'));

/** From asking for the address to the last change of the page, on a second visit, when its code is in the browser's cache. */
async function timeScreens(browser: Browser, as: Actor, gameId: number, device: object, routes: string[]) {
  const storageState = { cookies: [], origins: [{ origin: as.origin, localStorage: storageFor({ as, gameId }) }] };
  const page = await browser.newPage({ ...device, baseURL: as.origin, storageState, reducedMotion: 'reduce' });
  await page.addInitScript(`localStorage.currentGames = '{"${as.id}":${gameId}}'`);
  await page.addInitScript(recordChanges);
  const times = new Map<string, number>();
  for (const route of routes) {
    const runs = [];
    for (let left = 2; left > 0; left--) {
      await page.goto(route.replace(':gameId', String(gameId)));
      await waitForRest(page);
      runs.push(await page.evaluate<number>('changedAt'));
    }
    times.set(route, runs[1]!);
  }
  await page.close();
  return [...times];
}

async function timesWith(browser: Browser, size: number) {
  const host = await hostProcess();
  try {
    const teams = Object.fromEntries(range(size).map((index) => [`Company ${index}`, [`player${index}`]]));
    const { coach, gameId, players, pass } = await setUpClass(host, {
      teams,
      game: { level: 3, quarterCount: quarters + 1 },
    });
    await pass(quarters);
    return new Map([
      ...(await timeScreens(browser, coach, gameId, laptop, signedInRoutes('The console'))),
      ...(await timeScreens(browser, players[0]!, gameId, phone, signedInRoutes("The players' client"))),
    ]);
  } finally {
    await host.dispose();
  }
}

export async function everyScreen() {
  const browser = await chromium.launch(launchOptions);
  try {
    reportGrowth('screen', await timesWith(browser, 30), await timesWith(browser, 300));
  } finally {
    await browser.close();
  }
}
