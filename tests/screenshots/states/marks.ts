import { playLargeGame } from '../../support/large-game';
import type { Screen } from '../screen';

const marks = { client: 'console', path: '/app/admin/games/:gameId/marks' } as const;

const openExports: Screen['open'] = (page, { t }) =>
  page.getByRole('button', { name: t('exports:export'), exact: true }).click();

/** Other games to export with this one, the first of them marked on another scale. */
const withSections: Screen['prepare'] = async ({ host, coach, game }) => {
  await game!.pass();
  for (const scale of [100, 20] as const) {
    const { gameId } = await playLargeGame(host, { coach, companies: 3, quarters: 2 });
    const { weights, countsGrants } = (await coach!.api('GET /v1/games/:gameId/marks', { gameId })).scheme;
    await coach!.api('PUT /v1/games/:gameId/marks', { gameId, body: { weights, countsGrants, scale } });
  }
};

export const states: Screen[] = [
  {
    ...marks,
    name: 'marks-working',
    scenes: ['first-quarter', 'full'],
    open: (page) => page.locator('.marks-name').first().click(),
  },
  {
    ...marks,
    name: 'export',
    scenes: ['first-quarter', 'full'],
    open: openExports,
  },
  {
    ...marks,
    name: 'export-sections',
    scenes: ['first-quarter'],
    prepare: withSections,
    async open(page, setting) {
      await openExports(page, setting);
      for (const place of [0, 1]) await page.locator('.export-sections label').nth(place).click();
      await page.getByText(setting.t('exports:otherFormulas')).waitFor();
    },
  },
];
