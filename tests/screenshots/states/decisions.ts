import type { Page } from '@playwright/test';
import { decidingOn } from '../../support/deciding';
import { saveLineOf } from '../../support/save-line';
import { abroad, giveScenario } from '../../support/other-scenarios';
import type { Screen, Setting } from '../screen';

const marketing = '/app/user/game-marketing';
const humanResources = '/app/user/game-human-resources';

/** A whole-page picture resizes the window, which a field that has the focus takes for a keyboard. */
const leaveField = (page: Page) => page.evaluate('document.activeElement.blur(); scrollTo(0, 0)');

async function mistype(page: Page, { language }: Setting) {
  const form = decidingOn(page, language);
  await form.enter('advertising', '12,500');
  await form.enter('salesForce', '9999999');
  await leaveField(page);
}

async function stopHalfway(page: Page, { language, game }: Setting) {
  await game!.players[0]!.decide({ advertising: 9000 });
  await page.reload();
  await decidingOn(page, language).field('advertising').fill('12');
  await page.locator('.decision-held').waitFor();
}

async function leaveMistyped(page: Page, { language }: Setting) {
  const form = decidingOn(page, language);
  await form.field('advertising').fill('12,500');
  await form.goTo('retail-price');
}

async function decideOffline(page: Page, { language }: Setting) {
  (await saveLineOf(page)).cut();
  await decidingOn(page, language).enter('advertising', 23_000);
  await leaveField(page);
}

async function comeBackToDigits(page: Page, setting: Setting) {
  await stopHalfway(page, setting);
  await page.reload();
  await page.getByRole('alert').waitFor();
}

async function missAnotherEdit(page: Page, setting: Setting) {
  const { coach, players } = setting.game!;
  const { company, round, values } = await players[0]!.workspace();
  await decideOffline(page, setting);
  await coach.api('PUT /v1/decisions/game/:roundId/criteria/:parentName/company/:companyId', {
    ...{ roundId: round.id, companyId: company.id, parentName: 'all' },
    body: { values: { advertising: values.advertising + 100 } },
  });
  await page.unrouteAll();
  await page.getByRole('alert').waitFor();
  await leaveField(page);
}

async function unfoldForecast(page: Page) {
  const toggle = page.locator('.forecast > button');
  if (await toggle.isVisible()) await toggle.click();
}

const state = (name: string, path: string, rest: Partial<Screen>): Screen => ({
  ...{ name: `deciding-${name}`, path },
  client: 'player',
  scenes: ['full'],
  ...rest,
});

const goAbroad: Partial<Screen> = {
  scenes: ['first-quarter'],
  prepare: ({ host, game }) => giveScenario(host, game!.gameId, abroad()),
};

export const states: Screen[] = [
  state('first-step', humanResources, { scenes: ['first-quarter'] }),
  state('other-rules', humanResources, goAbroad),
  state('later-quarter', marketing, goAbroad),
  state('mistyped', marketing, { open: mistype }),
  state('unfinished', marketing, { ownStore: true, open: stopHalfway }),
  state('failure-toast', marketing, { open: leaveMistyped }),
  state('unsent', marketing, { open: decideOffline }),
  state('unfinished-kept', marketing, { ownStore: true, open: comeBackToDigits }),
  state('conflict', marketing, { ownStore: true, open: missAnotherEdit }),
  state('warnings', marketing, {
    prepare: ({ game }) => game!.players[0]!.decide({ machines: 30, production: 20_000, employees: 5 }),
    open: unfoldForecast,
  }),
  state('confirm-step', humanResources, { open: (page, { language }) => decidingOn(page, language).next() }),
  state('validated', '/app/user/review', { prepare: ({ game }) => game!.players[0]!.validate() }),
  state('over', marketing, { scenes: ['finished'] }),
];
