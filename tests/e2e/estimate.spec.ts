import { expect } from '@playwright/test';
import { setUpClass } from '../support/class';
import { decidingOn } from '../support/deciding';
import { test } from '../support/pages';

test('the estimate drives the forecast, offline too, until the player types their own', async ({ host, openPhone }) => {
  const { gameId, players, pass } = await setUpClass(host);
  const phone = await openPhone({ as: players[0], gameId, path: '/app/user/game-retail-price' });
  const form = decidingOn(phone);
  const forecast = phone.getByRole('region', { name: 'Live forecast' });
  await expect(phone.getByText('The usual price is 106')).toBeVisible();
  await expect(form.field('salesForecast')).toHaveValue('');

  await phone.context().setOffline(true);
  await form.enter('price', 140);
  await expect(form.forecast('netProfit')).toHaveAttribute('data-negative');
  await expect(forecast).toContainText('Too few customers');
  await expect(form.card('price')).toContainText('Estimated demand');

  await form.enter('salesForecast', 2400);
  await expect(form.forecast('netProfit')).not.toHaveAttribute('data-negative');
  await expect(forecast).toContainText('is unlikely');
  await form.card('salesForecast').getByRole('button', { name: 'Back to the estimate' }).click();
  await expect(form.forecast('netProfit')).toHaveAttribute('data-negative');
  await expect(form.field('salesForecast')).toHaveValue('');

  await phone.context().setOffline(false);
  await expect(form.status('price')).toHaveText('Saved');
  expect(Object.keys((await players[0]!.workspace()).authors)).toEqual(['price']);
  await pass();
  await expect(phone.getByRole('row', { name: 'Demand, as estimated' })).toBeVisible();
  await expect(phone.getByRole('row', { name: 'Demand, as you forecast it' })).toBeHidden();
});
