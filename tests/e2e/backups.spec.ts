import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { setUpClass, signIn } from '../support/class';
import { gameControls, toast } from '../support/game-controls';
import { hostProcess } from '../support/host-process';
import { expectAccessible, test } from '../support/pages';

async function saveWith(page: Page, name: string) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name }).first().click();
  return (await download).path();
}

async function openWith(page: Page, name: string, file: Parameters<Page['setInputFiles']>[1]) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name }).click();
  await (await chooser).setFiles(file);
}

test('the owner backs up and restores, from the list and from a file, and a phone follows', async ({
  host,
  openConsole,
  openPhone,
}) => {
  const { coach, players, gameId, pass, round } = await setUpClass(host);
  const desk = await openConsole({ as: coach, path: '/app/super_admin/backups' });
  const { button, answer } = gameControls(desk);
  await button('Back up now').click();
  await expect(desk.getByRole('row', { name: 'On request' })).toBeVisible();
  await expectAccessible(desk);
  const file = await saveWith(desk, 'Save a copy');

  await pass();
  const phone = await openPhone({ as: players[0], gameId, path: '/app/user/joined-game' });
  await expect(phone.getByRole('main')).toContainText('Quarter 2: your move');
  await button('Restore').click();
  await answer('Restore');
  await expect(toast(desk, 'Backup restored')).toBeVisible();
  await expect(phone.getByRole('main')).toContainText('Quarter 1: your move');

  await openWith(desk, 'Restore from a file', {
    name: 'notes.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('Notes'),
  });
  await answer('Restore');
  await expect(desk.getByRole('alert')).toContainText('Trimestre did not save this file');
  await pass(2);
  await openWith(desk, 'Restore from a file', file);
  await answer('Restore');
  await expect(desk.getByRole('row', { name: 'Before a restore' })).toHaveCount(2);
  expect((await round()).quarter).toBe(1);
});

test('a coach carries a game to another laptop, sees the names that clash, and is warned of newer play', async ({
  host,
  openConsole,
  openDevice,
}) => {
  const { coach, pass } = await setUpClass(host);
  await pass();
  const desk = await openConsole({ as: coach, path: '/app/admin/games' });
  await gameControls(desk).button('Configuration').click();
  const file = await saveWith(desk, 'Save the game file');

  const other = await hostProcess();
  try {
    const { coach: colleague } = await setUpClass(other, {
      teams: { Zarzis: ['amira'] },
      game: { name: 'Evening class' },
    });
    const away = await openDevice(
      other.consoleUrl,
      {},
      { as: colleague, path: '/app/admin/games', viewport: desk.viewportSize()! },
    );
    const { dialog, answer } = gameControls(away);
    await openWith(away, 'Open a game file', file);
    await expect(dialog).toContainText('Quarters played: 1');
    await answer('Import');
    await expect(dialog.getByRole('row', { name: 'Username' })).toContainText(/amira\d\d/);
    await expectAccessible(away);
    await dialog.getByRole('link').click();
    await expect(away.getByRole('heading', { level: 1 })).toContainText('Workshop');
    await away.close();
  } finally {
    await other.dispose();
  }

  await pass();
  await desk.reload();
  const { dialog, answer } = gameControls(desk);
  await openWith(desk, 'Open a game file', file);
  await expect(dialog).toContainText('Replacing undoes what has been done here to:Quarters played');
  await expectAccessible(desk);
  await answer('Replace');
  await expect(dialog).toContainText('New accounts: 0');
});

test('the console of a damaged store offers the newest backup', async ({ host, openConsole }) => {
  const { coach } = await setUpClass(host);
  await coach.api('POST /v1/backups');
  await host.stop();
  writeFileSync(join(host.dataDir, 'trimestre.sqlite'), 'Not a store any more');
  await host.start();

  const desk = await openConsole();
  await expect(desk.getByRole('heading', { level: 1 })).toHaveText('Your data is damaged');
  await expectAccessible(desk);
  await desk.getByRole('button', { name: 'Restore this backup' }).dblclick();
  await expect(desk.getByRole('heading', { level: 1 })).toHaveText('Welcome back');
  await signIn(host.playerUrl, 'amira');
});
