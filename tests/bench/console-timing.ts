import type { Browser, Locator } from '@playwright/test';
import type { Actor } from '../support/class';

/** Inside the page, so that the driver's own delays do not count: from a click to the frame after `shown` exists. */
export const timeClick = (control: Locator, shown: string) =>
  control.evaluate(async (element, selector) => {
    const view = element.ownerDocument.defaultView;
    const start = view.performance.now();
    element.click();
    do await new Promise((drawn) => view.requestAnimationFrame(drawn));
    while (!view.document.querySelector(selector));
    await new Promise((painted) => view.setTimeout(painted));
    return (view.performance.now() - start) as number;
  }, shown);

/** The list of games in a new browser profile, so the code is downloaded again and no answer is cached. */
export async function freshConsole(browser: Browser, { origin, id, session }: Actor) {
  const sessions = { name: 'sessions', value: JSON.stringify({ activeId: id, saved: [session] }) };
  const storageState = { cookies: [], origins: [{ origin, localStorage: [sessions] }] };
  const page = await browser.newPage({ baseURL: origin, storageState, viewport: { width: 1366, height: 768 } });
  await page.goto('/app/admin/games');
  return page;
}
