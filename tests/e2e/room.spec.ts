import { expect } from '@playwright/test';
import { setUpClass } from '../support/class';
import { decidingOn } from '../support/deciding';
import { joinPage } from '../support/join-page';
import { expectAccessible, test } from '../support/pages';
import { roomCalls } from '../support/room-calls';
import { onRoomNetwork } from '../support/room-network';
import { chooseNewPassword, roomPage, roomPath, scan } from '../support/room-page';

test('players appear as they scan, and the coach forms teams', async ({ host, openConsole, openPhone }) => {
  const { coach, gameId } = await setUpClass(host, { start: false });
  const desk = await openConsole({ as: coach, path: roomPath(gameId) });
  const room = roomPage(desk);
  const { teams } = roomCalls(coach, gameId);
  await joinPage(await openPhone({ path: await room.scanJoinCode() })).signUp('Sami Ayari', { company: 'Jasmin' });
  await expect(room.company('Jasmin')).toContainText('Sami Ayari');
  await expectAccessible(desk);

  await room.player('hedi').dragTo(room.company('Atlas'));
  await expect(room.company('Byrsa')).toHaveCount(0);
  await room.onCompany('Jasmin', 'Add a player without a device');
  await room.submit('Add', { 'Full name': 'Nour' });
  await room.fromMenu('Teams and bots', 'Form a team by hand');
  for (const name of ['chloe', 'amira']) await room.dialog.getByRole('checkbox', { name }).check();
  await expectAccessible(desk);
  await room.submit('Confirm', { 'Name of the new company': 'Medina' });
  await room.onPlayer('hedi', 'Remove from the game');
  await desk.getByRole('button', { name: 'Remove', exact: true }).click();
  await expect.poll(teams).toEqual({ Jasmin: ['Sami Ayari', 'Nour'], Medina: ['amira', 'chloe'] });

  await room.fromMenu('Teams and bots', 'Draw teams at random');
  await room.submit('Draw', { 'Players per team': '4' });
  expect(Object.values(await teams())).toEqual([['amira', 'chloe', 'Sami Ayari', 'Nour']]);

  await desk.getByRole('button', { name: 'Wi-Fi QR code' }).click();
  await room.submit('Show', { 'Network name': 'Salle;B', Password: 'a:b\\c' });
  await expect(desk.getByRole('img', { name: 'QR code to join the Wi-Fi' })).toHaveAttribute(
    'data-value',
    'WIFI:T:WPA;S:Salle\\;B;P:a\\:b\\\\c;;',
  );
});

test('during a quarter the coach sees who is ready and helps whoever is stuck', async ({
  host,
  openConsole,
  openPhone,
}) => {
  const { coach, game, gameId, players } = await setUpClass(host);
  const desk = await openConsole({ as: coach, path: roomPath(gameId) });
  const room = roomPage(desk);
  await expect(room.company('Atlas')).toContainText('Offline');
  const phone = await openPhone({ as: players[0], gameId, path: '/app/user/joined-game' });
  await expect(room.company('Atlas')).toContainText('Not started');
  await players[0]!.validate();
  await expect(desk.getByText('Ready: 1 of 3')).toBeVisible();

  await desk.getByRole('button', { name: 'Message' }).click();
  await room.submit('Send', { Message: 'Five minutes left' });
  await expect(phone.getByRole('main').getByRole('status').filter({ hasText: 'Five minutes left' })).toBeVisible();
  await room.onCompany('Atlas', 'Grant or fine');
  await room.dialog.getByRole('button', { name: 'Confirm' }).click();
  await expect(room.dialog.getByRole('alert')).toHaveText(['Required', 'Required']);
  await room.submit('Confirm', { Amount: '12 500,50', Reason: 'Best pitch' });
  await expect(phone.getByRole('main')).toContainText('a grant of 12,500.5 TND');

  await room.onCompany('Byrsa', 'Enter its decisions');
  await decidingOn(desk).goTo('retail-price');
  await decidingOn(desk).decide('price', '111');
  await room.dialog.getByRole('button', { name: 'Close' }).first().click();
  await expect(room.dialog).toHaveCount(0);
  expect(await players[1]!.decide({})).toMatchObject({ values: { price: 111 } });

  const latecomer = await openPhone({ path: `/join/${game.joinCode}` });
  await joinPage(latecomer).signUp('Karim', { company: 'Tardifs' });
  await expect(desk.getByText('wants to start Tardifs')).toBeVisible();
  await expectAccessible(desk);
  await room.admit('Karim');
  await expect(room.company('Tardifs')).toContainText('Karim');
  await roomCalls(coach, gameId).addPlayer('Nour');
  await expect(desk.getByRole('button', { name: 'Enter its decisions' })).toHaveCount(1);
  await room.company('Team 5').getByRole('button', { name: 'Enter its decisions' }).click();
  await expect(room.dialog).toContainText('Decisions of Team 5');
  await desk.keyboard.press('Escape');
  await expect(room.dialog).toHaveCount(0);
  await room.fromMenu('More', 'Game log');
  await expect(room.dialog).toContainText('Grant of 12,500.5 TND to Atlas: Best pitch');
});

test('a forgotten password is replaced from a code that works once', async ({ host, openConsole, openPhone }) => {
  const { coach, gameId } = await setUpClass(host);
  const room = roomPage(await openConsole({ as: coach, path: roomPath(gameId) }));
  const scanned = await room.signInCodeFor('amira');
  const phone = await openPhone({ path: scanned.path });
  await expect(phone.getByRole('heading', { name: 'Hello, amira' })).toBeVisible();
  await expectAccessible(phone);
  await chooseNewPassword(phone, 'a new one');

  const other = await openPhone({ path: scanned.path });
  await expect(other.getByRole('alert')).toContainText('wrong, used or expired');
  await other.getByLabel('Sign-in code').fill((await room.signInCodeFor('hedi')).code.toLowerCase());
  await other.getByRole('button', { name: 'Continue' }).click();
  await chooseNewPassword(other);
});

test('the room follows the network: no device yet, one through, a new address', async ({
  host,
  openConsole,
  openPhone,
}) => {
  const { coach, gameId } = await setUpClass(host, { start: false });
  const desk = await openConsole({ as: coach, path: roomPath(gameId), viewport: { width: 1024, height: 768 } });
  await expect(desk.getByText('started for this computer alone')).toBeVisible();
  expect((await desk.locator('.header-actions').boundingBox())!.height, 'one line of icons').toBeLessThan(60);

  await onRoomNetwork(desk, { address: '192.0.2.20' });
  await desk.getByRole('main').getByRole('button', { name: 'Network check' }).click();
  const check = desk.getByRole('dialog');
  await expect(check).toContainText('No device has reached this computer yet');
  await expect(check).toContainText('TCP port 4700');
  await expectAccessible(desk);
  const phone = await openPhone({ path: await scan(check.getByRole('img', { name: 'QR code of the test page' })) });
  await expect(phone.getByText('It works')).toBeVisible();

  await onRoomNetwork(desk, { address: '192.0.2.31', devices: 1, lostOrigin: 'http://192.0.2.20:4700' });
  await expect(check).toContainText('A device got through');
  await desk.keyboard.press('Escape');
  await expect(desk.getByRole('main').getByRole('alert')).toContainText('from 192.0.2.20:4700 to 192.0.2.31:4700');
  await expect(desk.getByRole('img', { name: 'QR code to join the game' })).toHaveAttribute(
    'data-value',
    /^http:\/\/192\.0\.2\.31:4700\/join\/\w{6}\?lang=en$/,
  );
});

test("an archived game's room offers only to restore it", async ({ host, openConsole }) => {
  const { coach, gameId, pass } = await setUpClass(host);
  await pass();
  await coach.api('DELETE /v1/games/:gameId', { gameId });
  const room = (await openConsole({ as: coach, path: `/app/admin/games/${gameId}` })).getByRole('main');
  await expect(room.getByRole('heading', { name: 'The game was archived' })).toBeVisible();
  await expect(room.getByRole('button')).toHaveText(['Restore']);
  await room.getByRole('button', { name: 'Restore' }).click();
  await expect(room.getByRole('button', { name: 'Projector' }).first()).toBeVisible();
});

test("moving a company's only player says what goes, and a kept copy brings it back", async ({ host, openConsole }) => {
  const { coach, gameId, players } = await setUpClass(host);
  await players[0]!.decide({ price: 99 });
  const desk = await openConsole({ as: coach, path: roomPath(gameId) });
  const room = roomPage(desk);
  const warning = 'This deletes, along with decisions and grants:Atlas';
  await room.onPlayer('amira', 'Move to another team');
  await expect(room.dialog).toContainText(warning);
  await room.dialog.getByRole('button', { name: 'Confirm' }).click();
  await expect(room.dialog.getByRole('alert')).toHaveText('Required');
  await room.submit('Cancel');
  await room.player('amira').dragTo(room.company('Byrsa'));
  await expect(room.dialog).toContainText(warning);
  await room.submit('Confirm');
  await expect(room.company('Atlas')).toHaveCount(0);

  await desk.getByRole('link', { name: 'Game management' }).click();
  await desk.getByRole('button', { name: 'Bring back' }).click();
  await expectAccessible(desk);
  await room.dialog.getByRole('button', { name: 'Replace' }).dblclick();
  await room.dialog.getByRole('link').click();
  await expect(room.company('Atlas')).toContainText('amira');
  expect(await coach.api('GET /v1/kept_games')).toMatchObject([{ reason: 'replace' }, { reason: 'company' }]);
});
