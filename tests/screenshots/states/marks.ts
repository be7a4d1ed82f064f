import { query } from '@server/db/query';
import { editStore, playLargeGame } from '../../support/large-game';
import { markCalls } from '../../support/mark-calls';
import { roomCalls } from '../../support/room-calls';
import type { Screen } from '../screen';
import { openTab } from './dashboard';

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

/** A latecomer, an excused absence, and a class in which only some have a student number. */
const withRegister: Screen['prepare'] = async ({ host, coach, game }) => {
  const { gameId, players, pass } = game!;
  await players[0]!.decide({ price: 110, recycledShare: 25 });
  await pass();
  await roomCalls(coach!, gameId).addPlayer('Yasmine');
  await players[0]!.validate();
  await pass();
  await markCalls(coach!, gameId).attend(players[1]!, 2, 'excused');
  await markCalls(coach!, gameId).change({ published: true });
  await editStore(host, (db) =>
    db.run(query.updateTable('users').set({ studentId: '00731' }).where('id', '=', players[0]!.id)),
  );
};
const registered = { ...marks, scenes: ['first-quarter'], prepare: withRegister } satisfies Partial<Screen>;

export const states: Screen[] = [
  { ...registered, name: 'export-moodle', open: openExports },
  { ...registered, name: 'own-mark', client: 'player', path: '/app/user/take-home' },
  {
    ...registered,
    name: 'attendance-states',
    path: '/app/admin/games',
    open: (page, setting) => openTab(page, setting, 'attendance'),
  },
  {
    ...registered,
    name: 'marks-leaving',
    async open(page, { t }) {
      await page.getByRole('textbox', { name: t('marks:parts.value') }).fill('70');
      await page.getByRole('main').getByRole('link').last().click();
      await page.getByText(t('marks:leave.help')).waitFor();
    },
  },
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
