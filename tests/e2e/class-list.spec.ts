import { writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { createOwner } from '../support/class';
import { classListPage, classListPath } from '../support/class-list-page';
import { expectAccessible, test } from '../support/pages';

const register = `Spring term
Last name;First name;Table;Class
Ben Amor;Inès;Rouge;L1
Lebœuf;Noé;Rouge;L1
Kefi;Sami;Bleu;L2`;

test('a coach corrects a list and imports it, and a card logs a phone in', async ({ host, openConsole, openPhone }) => {
  const coach = await createOwner(host);
  await coach.api('POST /v1/game', { body: { name: 'Budgets', product: 1, quarterCount: 4 } });
  const desk = await openConsole({ as: coach, path: classListPath });
  const list = classListPage(desk);
  await list.upload('sales.csv', 'Product,Price\nOffice chair,120');
  await expect(desk.getByRole('alert')).toContainText('no column of names');
  await expectAccessible(desk);

  await list.upload('class.csv', register);
  await expect(desk.getByRole('table', { name: 'Skipped rows: 1' })).toContainText('Title or heading');
  await desk.getByLabel('Table', { exact: true }).selectOption('Team');
  await expect(list.people).toContainText('Rouge');
  await list.chooseGame('Budgets');
  await desk.getByText('A copy of the game for each section (2)').click();
  await expectAccessible(desk);
  const [ines] = await list.import();
  await desk.getByRole('link', { name: 'Open Budgets · L1' }).click();
  await expect(list.cards).toHaveCount(0);
  await desk.goBack();
  await expect(list.cards).toContainText(['Budgets · L1 · Rouge', 'Budgets · L1 · Rouge', 'Budgets · L2 · Bleu']);
  await expectAccessible(desk);

  const { pathname, search } = new URL((await list.cards.first().getByRole('img').getAttribute('data-value'))!);
  const phone = await openPhone({ path: pathname + search });
  await phone.getByLabel('Password', { exact: true }).fill(ines!.password!);
  await phone.getByRole('button', { name: 'Continue' }).click();
  await expect(phone.getByRole('main')).toContainText('Budgets · L1');

  await desk.getByRole('button', { name: 'Another list' }).click();
  await desk.getByRole('dialog').getByRole('button', { name: 'Another list' }).click();
  await list.paste('Inès Ben Amor\nSami Kefi');
  await list.people.getByText(/Same person as sami/).click();
  expect(await list.import()).toMatchObject([{ ...ines, password: undefined }, { password: expect.any(String) }]);
});

test('a list dropped on the page is read, and neither a failed correction nor a stray click loses work', async ({
  host,
  openConsole,
}) => {
  const desk = await openConsole({ as: await createOwner(host), path: classListPath });
  const list = classListPage(desk);
  await expect(desk.getByText('Drop your list here')).toBeVisible();
  const path = test.info().outputPath('class.csv');
  await writeFile(path, register);
  // The browser's own drag, as from a file manager, let go beside the dashed frame.
  const browser = await desk.context().newCDPSession(desk);
  const { x, y } = (await desk.getByRole('heading', { level: 1 }).boundingBox())!;
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await browser.send('Input.dispatchDragEvent', {
      type,
      x,
      y,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    });
  }
  await expect(list.people).toContainText('Inès Ben Amor');

  await desk.route('**/class_lists/preview', (route) => route.abort(), { times: 1 });
  await desk.getByLabel('Table', { exact: true }).selectOption('Team');
  await expect(desk.getByRole('alert')).toBeVisible();
  await expect(list.people).toContainText('Inès Ben Amor');

  await list.import();
  await desk.getByRole('button', { name: 'Another list' }).click();
  await desk.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(list.cards).toHaveCount(3);
});
