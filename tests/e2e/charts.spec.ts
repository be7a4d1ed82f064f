import { expect } from '@playwright/test';
import { setUpClass } from '../support/class';
import { test } from '../support/pages';

test('a chart gives its figures to the keyboard, to a finger and as a table', async ({ host, openPhone }) => {
  const { gameId, players, pass } = await setUpClass(host);
  const team = players[0]!;
  for (const production of [1100, 1200]) {
    await team.decide({ production });
    await pass();
  }
  const phone = await openPhone({ as: team, gameId, path: '/app/user/joined-game' });
  const chart = phone.getByRole('figure', { name: 'Production, stock and demand' });
  const plot = chart.getByRole('group');

  await plot.press('ArrowRight');
  await expect(plot).toContainText(/Quarter 1\s*Production\s*1,100/);
  await plot.tap({ position: { x: (await plot.boundingBox())!.width - 30, y: 100 } });
  await expect(plot).toContainText(/Quarter 2\s*Production\s*1,200/);

  await chart.getByRole('button', { name: 'Table' }).click();
  await expect(chart.getByRole('row').last().getByRole('cell').first()).toHaveText('1,200');
});
