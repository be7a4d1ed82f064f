import { expect } from '@playwright/test';
import { pdfPagesOf } from '../support/export-dialog';
import { playLargeGame } from '../support/large-game';
import { test } from '../support/pages';
import { roomPath } from '../support/room-page';

test('papers print only once all are read, and join cards keep to one page', async ({ host, openConsole }) => {
  const { coach, gameId } = await playLargeGame(host, { companies: 7, quarters: 17, closed: 16, level: 1 });
  const desk = await openConsole({ as: coach, path: `${roomPath(gameId)}/print/cards` });
  const save = desk.getByRole('button', { name: 'Save as PDF' });
  await desk.evaluate(`localStorage.roomWifi = '{"name":"Salle B12 – Académie","password":"olivier-2026"}'`);
  await desk.reload();
  await expect(save).toBeEnabled();
  expect(await pdfPagesOf(desk)).toEqual([expect.stringContaining('olivier-2026')]);

  await desk.route('**/exports/company/7', (route) => route.fulfill({ status: 404, json: { code: 'not-found' } }));
  await desk.goto(`${roomPath(gameId)}/print/companies`);
  await expect(desk.getByRole('alert')).toBeVisible();
  await expect(save).toBeDisabled();
  await desk.unrouteAll();
  await desk.getByRole('button', { name: 'Try again' }).click();
  await expect(save).toBeEnabled();
  // Those far below the window have not been laid out yet.
  const pages = await pdfPagesOf(desk);
  expect(pages.filter((text) => text.includes('Value and cash'))).toHaveLength(7);
  expect(pages.length, 'some reports run over their three pages').toBeGreaterThan(3 * 7);
  const { companies } = await coach.api('GET /v1/games/:gameId', { gameId });
  expect(
    pages.filter((text) => !companies.some(({ name }) => text.includes(name))),
    'pages with no name',
  ).toEqual([]);
});
