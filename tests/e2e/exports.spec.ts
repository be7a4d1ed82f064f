import { expect } from '@playwright/test';
import { createApi } from '@shared/api/client';
import { actor, createOwner } from '../support/class';
import { classListPage, classListPath } from '../support/class-list-page';
import { dashboardPage } from '../support/dashboard-page';
import { cellsOf, exportDialog, numberIn, pdfPagesOf } from '../support/export-dialog';
import { expectAccessible, test } from '../support/pages';

const list = `Student,ID,SIS User ID,SIS Login ID,Section,Email,Team
Amira Ben Salah,501,00731,abensalah,L2-B,amira@example.org,=1+1
Chloé Lefèvre,502,00732,clefevre,L2-A,chloe@example.org,Byrsa
الهادي بن علي,503,00733,hbenali,L2-A,hedi@example.org,Byrsa
`;
const people = list
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(','));

test('a class is imported, plays, is marked, and every export says what the screens say', async ({
  host,
  openConsole,
  openPhone,
}) => {
  test.slow();
  const coach = await createOwner(host);
  const { id: gameId, joinCode } = await coach.api('POST /v1/game', {
    body: { name: 'Strategy', product: 1, quarterCount: 4, level: 3 },
  });
  const room = `/app/admin/games/${gameId}`;
  const desk = await openConsole({ as: coach, path: classListPath });
  const exports = exportDialog(desk);
  const back = () => desk.getByRole('link', { name: 'Back' }).click();

  const importing = classListPage(desk);
  await importing.upload('class.csv', list);
  await importing.chooseGame('Strategy');
  const [card] = await importing.import();
  const amira = actor(host.playerUrl, await createApi(host.playerUrl)('POST /login', { body: card }));

  await test.step('join cards', async () => {
    // A host bound to loopback has no address in the room.
    await desk.route('**/v1/network', async (route) => {
      const report = await (await route.fetch()).json();
      await route.fulfill({ json: { ...report, addresses: [{ origin: 'http://classroom.test:4700', devices: 0 }] } });
    });
    await desk.goto(room);
    await exports.printout('Join cards');
    expect(await pdfPagesOf(desk)).toEqual([expect.stringContaining(joinCode)]);
    await desk.getByLabel('What to print').selectOption('players');
    expect(await pdfPagesOf(desk)).toEqual([expect.stringContaining(card.username)]);
    await desk.unrouteAll({ behavior: 'wait' });
  });

  const { id: roundId } = await coach
    .api('POST /v1/rounds/pass0/:gameId', { gameId })
    .then(() => coach.api('GET /v1/rounds/actif/:gameId', { gameId }));
  const { companies } = await coach.api('GET /v1/games/:gameId', { gameId });
  await amira.api('PUT /v1/decisions/game/:roundId/criteria/:parentName/company/:companyId', {
    ...{ roundId, parentName: 'all', companyId: companies[0].id },
    body: { values: { price: 162.5, advertising: 20_000 } },
  });
  for (const quarter of [1, 2]) await coach.api('POST /v1/rounds/pass/:gameId', { gameId, query: { quarter } });

  await desk.goto(room);
  await desk.getByRole('main').getByRole('button', { name: 'Dashboard', exact: true }).click();
  const dashboard = dashboardPage(desk);
  await dashboard.openTab('Company orders');
  const orders = await cellsOf(dashboard.dialog.getByRole('table', { name: 'Company orders' }));
  const ranking = orders.map(([rank, name, value]) => [numberIn(rank), name, numberIn(value)]);
  const [, , shownValue, shownChange, shownTurnover] = orders.find((row) => row[1] === '=1+1');
  const loss = numberIn(shownChange);
  expect(loss).toBeLessThan(0);
  await dashboard.close();

  const marks = await test.step('marking', async () => {
    await desk.getByRole('link', { name: 'Marks' }).click();
    await desk.getByRole('textbox', { name: 'Attendance' }).fill('120');
    await expect(desk.getByRole('button', { name: 'Apply the formula' })).toBeDisabled();
    await desk.getByRole('textbox', { name: 'Attendance' }).fill('80');
    await expect(desk.getByText('10 × Attendance %')).toBeVisible();
    await desk.getByRole('button', { name: 'Apply the formula' }).click();

    await desk.getByRole('button', { name: 'Amira Ben Salah' }).click();
    await desk.getByRole('combobox', { name: 'Quarter 2' }).selectOption('Excused');
    await expect(desk.getByRole('table', { name: 'Formula' }).getByRole('row', { name: /^Attendance/ })).toContainText(
      '10.00 / 10.00',
    );
    await expectAccessible(desk);
    await desk.keyboard.press('Escape');

    await desk.getByRole('button', { name: 'Chloé Lefèvre' }).click();
    await desk.getByLabel('Your own mark').fill('14,25');
    await desk.getByLabel('Comment').fill('Led the debrief');
    await desk.getByRole('button', { name: 'Override the mark' }).click();
    await expect(desk.getByRole('status', { name: 'Mark' })).toContainText('14.25 / 20');
    await desk.getByRole('dialog').getByRole('button', { name: 'Close' }).click();

    await desk.getByRole('textbox', { name: 'Planet' }).fill('0');
    await desk.getByRole('main').getByRole('link', { name: 'Strategy' }).click();
    await desk.getByRole('dialog', { name: 'Leave without applying' }).getByRole('button', { name: 'Cancel' }).click();
    await desk.getByRole('button', { name: 'Log out' }).click();
    await desk.getByRole('dialog', { name: 'Leave without applying' }).getByRole('button', { name: 'Cancel' }).click();
    await desk.getByRole('button', { name: 'Publish the marks' }).click();
    await desk.getByRole('button', { name: 'Confirm' }).click();
    await expect(desk.getByText('Each player sees their own mark')).toBeVisible();
    const table = desk.getByRole('table', { name: 'Marks' });
    await expect(table).not.toContainText('Planet');
    await expect(table).toContainText('Set by the coach');
    return (await cellsOf(table)).map((row) => numberIn(row.at(-1)));
  });

  await test.step('spreadsheets and gradebooks', async () => {
    await exports.open();
    const book = await exports.workbook('Excel workbook');
    await expectAccessible(desk);
    const cell = (rows, name, header) =>
      rows.findLast((row) => row.includes(name))[rows[0].findIndex((each) => each.startsWith(header))];
    expect(book.Ranking.slice(1).map(([rank, name, , value]) => [rank, name, Math.round(value)])).toEqual(ranking);
    expect(Math.round(cell(book.Results, '=1+1', 'Company value'))).toBe(numberIn(shownValue));
    expect(book.Decisions.find((row) => row[1] === '=1+1')).toEqual(expect.arrayContaining([162.5, 20_000]));
    expect(Math.round(cell(book.Accounts, '=1+1', 'Sales'))).toBe(numberIn(shownTurnover));
    expect(book.Attendance[1]).toEqual(['Amira Ben Salah', card.username, '=1+1', 1, 'Excused', 0]);
    expect(people.map(([name]) => cell(book.Marks, name, 'Mark'))).toEqual(marks);
    expect((await exports.workbook('Marks sheet')).Marks).toEqual(book.Marks);

    const plain = await exports.csv('Plain CSV');
    const french = await exports.csv('CSV for French Excel', ';');
    const change = cell(plain, "'=1+1", 'valueChange');
    expect(Math.round(Number(change))).toBe(loss);
    expect(french.at(-1)).toEqual(expect.arrayContaining(["'=1+1", change.replace('.', ',')]));

    expect((await exports.csv('Moodle gradebook')).slice(1)).toEqual(
      people.map(([name, , number, , section], index) => [
        ...[name, number, section],
        ...[String(marks[index]), index === 1 ? 'Led the debrief' : ''],
      ]),
    );
    expect(await exports.csv('Canvas gradebook')).toEqual([
      ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', 'Strategy - Trimestre'],
      ['Points Possible', '', '', '', '', '20'],
      ...people.map((person, index) => [...person.slice(0, 5), String(marks[index])]),
    ]);
    await exports.dialog.getByRole('button', { name: 'Close' }).click();
  });

  await test.step('reports and decision sheets', async () => {
    await exports.printout('Class report');
    const [classPage] = await pdfPagesOf(desk);
    for (const [rank, name, value] of orders) expect(classPage).toContain(`${name} ${rank} ${value}`);
    await back();

    await exports.printout('Company reports');
    const pages = await pdfPagesOf(desk);
    expect(pages.filter((text) => text.includes('After quarter 2'))).toHaveLength(2);
    expect(pages[0]).toContain(shownValue);
    expect(pages.find((text) => text.includes('Accounts of quarter 2'))).toContain(shownTurnover);
    await desk.getByLabel('What to print').selectOption('Byrsa');
    await expect(desk.getByRole('article')).toHaveAccessibleName('Byrsa');
    await back();

    await exports.printout('Decision sheets');
    const sheets = await pdfPagesOf(desk);
    expect(sheets).toHaveLength(2);
    for (const text of ['Decisions for quarter 3', shownValue, '70 to 200', '162.5']) expect(sheets[0]).toContain(text);
  });

  await test.step('a player’s own report', async () => {
    const phone = await openPhone({ as: amira, gameId, path: '/app/user/take-home', dark: true });
    await expect(phone.getByRole('status', { name: 'Mark' })).toContainText(`${marks[0].toFixed(2)} / 20`);
    await expectAccessible(phone);
    const [markPage, companyPage] = await pdfPagesOf(phone);
    expect(markPage).toContain(`${marks[0].toFixed(2)} / 20`);
    expect(companyPage).toContain(shownValue);
  });
});
