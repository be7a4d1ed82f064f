import { expect } from '@playwright/test';
import { createCoach, createPlayers, setUpClass } from '../support/class';
import { classListPage, classListPath } from '../support/class-list-page';
import { expectAccessible, test } from '../support/pages';

test('an administrator gives a player, rewords a mention and accepts a move', async ({ host, openConsole }) => {
  const { coach: owner, gameId, players } = await setUpClass(host);
  const colleague = await createCoach(owner, 'colleague');
  const longName = 'W'.repeat(80);
  await createPlayers(host, owner, [longName]);
  await owner.api('POST /v1/games/:gameId/messages', { gameId, body: { text: 'Well done, Chloe' } });
  await owner.api('DELETE /v1/users/:userId', { userId: players[2]!.id });
  const desk = await openConsole({ as: owner, path: '/app/super_admin/users' });
  const remove = desk.getByRole('button', { name: `Delete ${longName}` });
  const { x, width } = (await remove.boundingBox())!;
  expect(x + width).toBeLessThan(desk.viewportSize()!.width);

  await desk.getByLabel('Message to the class').fill('Well done, all');
  await expectAccessible(desk);
  await desk.getByRole('button', { name: 'Save' }).dblclick();
  await expect(desk.getByLabel('Message to the class')).toHaveCount(0);
  expect((await players[0]!.api('GET /v1/notifications'))[0]!.details.text).toBe('Well done, all');

  await desk.getByRole('button', { name: 'Players of colleague' }).click();
  await desk.getByRole('dialog').getByRole('checkbox', { name: 'amira' }).press('Space');
  await expectAccessible(desk);
  await desk.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect.poll(() => colleague.api('GET /v1/user/user')).toMatchObject([{ username: 'amira' }]);

  await desk.goto(`${host.consoleUrl}${classListPath}?game=${gameId}`);
  await classListPage(desk).upload('class.csv', 'Name,Team\namira,Atlas\nhedi,Atlas');
  await desk.getByText('Move from Byrsa to Atlas').click();
  await classListPage(desk).import();
  await expect(classListPage(desk).cards).toContainText(['Atlas', 'Atlas']);
});
