import { expect } from '@playwright/test';
import { query } from '@server/db/query';
import { debriefPage, debriefPath, eachSlide, slideOverflow } from '../support/debrief-page';
import { printedPages } from '../support/export-dialog';
import { editStore, playLargeGame } from '../support/large-game';
import { expectAccessible, test } from '../support/pages';
import { stageGame } from '../support/staged-game';

const viewport = { width: 1280, height: 720 };

test('a coach presents the debrief from the keyboard and asks what if', async ({ host, openConsole }) => {
  const plans = { Atlas: [{}, { price: 200 }], Rude: [{ price: 125 }, { price: 106 }] };
  const { coach, gameId, players } = await stageGame(host, plans, { events: { 2: 'weakDinar' } });
  await editStore(host, (db) =>
    db.run(query.updateTable('companies').set({ nameApproved: 0 }).where('number', '=', 2)),
  );
  const page = await openConsole({ as: coach, path: debriefPath(gameId), viewport });
  const debrief = debriefPage(page);
  await expect(page.getByText('The game is not over')).toBeVisible();

  const [titles, layouts] = [new Set<string>(), new Set()];
  for await (const slide of eachSlide(page)) {
    await expect(page.locator('body'), `slide ${slide}`).not.toContainText('Rude');
    const title = (await debrief.title.innerText()).replace(/[\u2068\u2069]/g, '');
    titles.add(title);
    const layout = await page.locator('.slide > :nth-child(2)').getAttribute('class');
    if (!layouts.has(layout)) await expectAccessible(page);
    layouts.add(layout);
  }
  expect([...titles]).toEqual(
    expect.arrayContaining([
      'Company\u00a02 overtakes Atlas',
      'Atlas stumbles',
      'People, Profit and Planet',
      'Out of cash',
    ]),
  );

  // After a click on a chapter, Space still moves on.
  await debrief.openChapter('Scores');
  await page.keyboard.press('Space');
  await expect(debrief.title).toHaveText('A clear lead');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  const opened = page.waitForEvent('popup');
  await page.getByRole('button', { name: 'Open on the projector' }).click();
  await expect(debriefPage(await opened).title).toContainText('stumbles');
  await expect(page.getByRole('listitem').first()).toContainText('→ 200 TND');

  const record = await players[0]!.results();
  await page.getByRole('button', { name: 'Replay this quarter' }).click();
  await expect(debrief.compared('Net profit').first()).toContainText(
    Math.round(-record[1]!.netProfit).toLocaleString('en'),
  );
  await debrief.whatIf.getByRole('textbox', { name: 'Selling price' }).fill('5');
  await expect(debrief.whatIf.getByRole('button', { name: 'Replay' })).toBeDisabled();
  await debrief.replay({ 'Selling price': '105,5' });
  const body = { quarter: 2, values: { price: 105.5 } };
  const { changed } = await coach.api('POST /v1/what_if/company/:companyId', {
    companyId: players[0]!.companyId,
    body,
  });
  await expect(debrief.compared('Company value').nth(1)).toContainText(
    Math.round(changed.companyValue).toLocaleString('en'),
  );
  await expect(debrief.whatIf).not.toContainText('Rude');
  await expectAccessible(page);
  await debrief.whatIf.getByRole('button', { name: 'Start over' }).click();
  await expect(debrief.whatIf.getByRole('textbox', { name: 'Selling price' })).toHaveValue('200');
  expect(await players[0]!.results()).toEqual(record);
});

test('every slide of a crowded game with long names fits the screen', async ({ host, openConsole }) => {
  const bots = ['low-cost', 'premium', 'innovator', 'responsible', 'random', 'starter', 'easy'] as const;
  const { coach, gameId } = await playLargeGame(host, {
    companies: 40,
    quarters: 5,
    bots: [...bots],
    events: { 3: 'recession' },
  });
  const name = 'Société Méditerranéenne des Manufactures Modernes de Maroquinerie et Compagnie';
  await editStore(host, (db) => db.run(query.updateTable('companies').set({ name })));
  for (const language of ['fr', 'ar'] as const) {
    const page = await openConsole({
      as: coach,
      path: debriefPath(gameId),
      viewport,
      language,
      dark: language === 'ar',
    });
    for await (const slide of eachSlide(page)) {
      expect(await slideOverflow(page), `slide ${slide} in ${language}`).toBe(0);
      if (slide !== 5) continue;
      await page.keyboard.press('ArrowDown');
      await expect(page.getByRole('rowheader').first()).toHaveText(/^9 /);
    }
    await expectAccessible(page);
    if (language === 'ar') continue;
    const printed = (await printedPages(page)).texts.flatMap((text) => /\d+–\d+ sur 40/.exec(text) ?? []);
    const ranges = ['1–8', '9–16', '17–24', '25–32', '33–40'].map((range) => `${range} sur 40`);
    expect(printed, 'both tables print whole').toEqual([...ranges, ...ranges]);
  }
});
