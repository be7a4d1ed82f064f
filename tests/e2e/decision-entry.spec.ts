import { expect } from '@playwright/test';
import { setUpClass } from '../support/class';
import { decidingOn } from '../support/deciding';
import { test } from '../support/pages';
import { saveLineOf } from '../support/save-line';

const teams = { Atlas: ['amira', 'sami'] };

test('only a finished, legal number is saved, and typing is never overwritten', async ({ host, openPhone }) => {
  const { gameId, players } = await setUpClass(host, { teams });
  const phone = await openPhone({ as: players[0], gameId, path: '/app/user/game-marketing' });
  const form = decidingOn(phone);
  const saved = async () => (await players[0]!.workspace()).values.advertising;
  await form.decide('advertising', 9000);

  for (const [text, message] of [
    ['12,', 'not finished'],
    ['a lot', 'Must be a number'],
    ['9999999', 'The maximum is'],
    ['12,500', 'Which do you mean?'],
  ]) {
    await form.enter('advertising', text!);
    await expect(form.card('advertising')).toContainText(message!);
    await expect(form.card('advertising')).not.toContainText('Saved');
  }
  await form.next();
  await expect(form.field('advertising')).toBeFocused();
  expect(await saved()).toBe(9000);
  await phone.getByRole('button', { name: '12,500 TND' }).click();
  await expect.poll(saved).toBe(12_500);

  await form.field('advertising').fill('20 00');
  await players[1]!.decide({ advertising: 7000 });
  await expect(form.card('advertising').getByRole('slider')).toHaveValue('7000');
  await expect(form.field('advertising')).toHaveValue('20 00');
  await phone.keyboard.type('0');
  await expect(form.card('advertising')).toContainText('= 20,000 TND');
  // Still in the field: a pause is enough.
  await expect(form.status('advertising')).toHaveText('Saved');
  expect(await saved()).toBe(20_000);

  await players[1]!.decide({ advertising: 30_000 });
  await expect(form.card('advertising')).toContainText('Changed meanwhile to 30,000 TND');
  await form.field('advertising').blur();
  await expect(form.field('advertising')).toHaveValue('30000');

  await phone.getByRole('button', { name: 'Increase: Advertising' }).click();
  await form.goTo('review');
  await expect.poll(saved).toBe(31_000);

  await phone.goto('/app/user/game-Social');
  await expect(phone.getByText('Opens at level 3')).toBeVisible();
  await form.next();
  await form.expectStep('production');
});

test('the first digits of a number do not play, however long the pause', async ({ host, openPhone }) => {
  const { gameId, players, pass } = await setUpClass(host, { teams });
  const team = players[0]!;
  await team.decide({ advertising: 9000 });
  const phone = await openPhone({ as: team, gameId, path: '/app/user/game-marketing' });
  const form = decidingOn(phone);
  await phone.clock.install();

  await form.field('advertising').fill('12');
  await phone.clock.runFor(4000);
  await expect(form.status('advertising')).toHaveText('Not saved yet');
  await phone.keyboard.type('500');
  await phone.clock.runFor(2000);
  await expect(form.status('advertising')).toHaveText('Saved');

  await form.field('advertising').fill('800');
  await phone.reload();
  await expect(phone.getByRole('alert')).toContainText(/you had typed 800\sTND.*Keep 12,500\sTND/);
  await phone.getByRole('button', { name: 'Save 800 TND' }).tap();
  await expect.poll(async () => (await team.workspace()).values.advertising).toBe(800);

  await form.field('advertising').fill('15');
  await phone.clock.runFor(4000);
  await pass();
  await expect(phone.getByRole('alert')).toContainText(/Quarter 1 closed before.*15\sTND/);
  expect((await team.results())[0]!.advertisingSpending).toBe(800);
});

test('a hurried player loses nothing without being told', async ({ host, openPhone }) => {
  const { gameId, players, pass } = await setUpClass(host, { teams });
  const [team, mate] = [players[0]!, players[1]!];
  await team.decide({ advertising: 9000 });
  const phone = await openPhone({ as: team, gameId, path: '/app/user/game-retail-price' });
  const form = decidingOn(phone);
  const saved = async () => (await team.workspace()).values.advertising;
  const setHidden = (hidden: boolean) =>
    phone.evaluate(`
      document.activeElement.dispatchEvent(new FocusEvent('${hidden ? 'focusout' : 'focusin'}', { bubbles: true }));
      Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    `);
  const switchApps = () => setHidden(true).then(() => setHidden(false));
  await form.goTo('marketing');
  await phone.clock.install();
  async function typeAndRest(text: string) {
    await form.field('advertising').fill(text);
    await phone.clock.runFor(2000);
  }

  await test.step('a small number that is meant takes one tap, and zero none', async () => {
    await typeAndRest('800');
    await phone.getByRole('button', { name: 'Save 800 TND' }).tap();
    await expect.poll(saved).toBe(800);
    await typeAndRest('0');
    await expect.poll(saved).toBe(0);
  });

  await test.step('switching apps saves a whole number, and keeps an unfinished one waiting', async () => {
    await form.field('advertising').fill('12500');
    await switchApps();
    await expect.poll(saved).toBe(12_500);
    await typeAndRest('15');
    await switchApps();
    await expect(form.status('advertising')).toHaveText('Not saved yet');
    await expect(form.field('advertising')).toHaveValue('15');
    await expect(phone.getByRole('alert')).toHaveCount(0);
    expect(await saved()).toBe(12_500);
    await phone.keyboard.type('000');
    await phone.clock.runFor(2000);
    await expect.poll(saved).toBe(15_000);
  });

  await test.step("forgotten digits do not undo a teammate's later decision", async () => {
    await typeAndRest('12');
    await mate.decide({ advertising: 7000 });

    await expect(form.card('advertising')).toContainText('Changed meanwhile to 7,000 TND');
    await switchApps();
    await form.field('advertising').blur();
    await expect(form.field('advertising')).toHaveValue('7000');
    expect(await saved()).toBe(7000);
  });

  await test.step('the Back key saves, though the field never lost the focus', async () => {
    await typeAndRest('600');
    await phone.goBack();
    await expect.poll(saved).toBe(600);
  });

  await test.step('validating at once validates what was typed', async () => {
    await form.goTo('marketing');
    await form.field('advertising').fill('90');
    await form.goTo('review');
    await form.validate();
    await expect.poll(() => team.workspace()).toMatchObject({ values: { advertising: 90 }, ready: true });
    await expect(phone.getByRole('alert')).toHaveCount(0);
  });

  await test.step('a text that was not understood is named on leaving, and at the close', async () => {
    await form.goTo('marketing');
    await form.field('advertising').fill('12,500');
    await form.goTo('review');
    await expect(phone.getByRole('alert')).toContainText(/Advertising.*12,500.*was not saved. 90\sTND stands/);
    await form.goTo('marketing');
    await typeAndRest('2500');
    await form.enter('advertising', '');
    await expect(form.card('advertising')).toContainText(/Enter a number. 2,500\sTND stands/);
    await form.goTo('review');
    await expect(phone.getByRole('alert')).toContainText(/left empty. 2,500\sTND stands/);
    await form.goTo('marketing');
    await form.decide('advertising', 12_500);
    await expect(phone.getByRole('alert')).toHaveCount(0);
    await form.field('advertising').fill('12 50');
    await pass();
    await expect(phone.locator('.toast')).toContainText(/Advertising.*12 50.*was not saved/);
  });
});

test('a number held back when the last quarter closes is reported', async ({ host, openPhone }) => {
  const { gameId, players, pass } = await setUpClass(host, { teams, game: { quarterCount: 1 } });
  const phone = await openPhone({ as: players[0], gameId, path: '/app/user/game-marketing' });
  await decidingOn(phone).field('advertising').fill('15');
  await pass();
  await expect(phone.getByRole('alert')).toContainText(/Quarter 1 closed before.*15\sTND/);
});

test('unsent edits survive a reload, hold back the validation, and never play late', async ({ host, openPhone }) => {
  const { gameId, players, pass } = await setUpClass(host, { teams });
  const team = players[0]!;
  const phone = await openPhone({ as: team, gameId, path: '/app/user/game-retail-price' });
  const form = decidingOn(phone);

  const line = await saveLineOf(phone);
  line.cut();
  await form.enter('price', 120);
  await expect(form.status('price')).toHaveText('Not sent');
  await phone.reload();
  await expect(form.field('price')).toHaveValue('120');
  await form.goTo('review');
  await form.validate();
  await expect(phone.getByText(form.words.review.notSaved)).toBeVisible();

  line.mend();
  await form.validate();
  await expect(form.withdrawal()).toBeVisible();
  expect(await team.workspace()).toMatchObject({ values: { price: 120 }, ready: true });
  await form.withdrawal().click();
  await expect.poll(async () => (await team.workspace()).ready).toBe(false);

  await form.goTo('retail-price');
  line.cut();
  await form.enter('price', 130);
  await expect(form.status('price')).toHaveText('Not sent');
  await pass();
  line.mend();
  await phone.goto('/app/user/game-retail-price');
  await expect(phone.getByRole('alert')).toContainText(/Quarter 1 closed before.*130/);
  await expect(form.field('price')).toHaveValue('120');
  expect((await team.results())[0]!.price).toBe(120);
  expect((await team.workspace()).values.price).toBe(120);
});

test('the forecast stays above a keyboard that covers the page', async ({ host, openPhone }) => {
  const { gameId, players } = await setUpClass(host, { teams });
  const phone = await openPhone({ as: players[0], gameId, path: '/app/user/game-retail-price' });
  const form = decidingOn(phone);
  await form.field('salesForecast').focus();

  // A headless browser has no keyboard, so the page is told what a phone would tell it.
  const visible = 400;
  await phone.evaluate(`
    Object.defineProperty(visualViewport, 'height', { value: ${visible} });
    visualViewport.dispatchEvent(new Event('resize'));
  `);
  const forecast = phone.getByRole('region', { name: form.words.forecast.title });
  await expect(async () => {
    const [bar, field] = [(await forecast.boundingBox())!, (await form.field('salesForecast').boundingBox())!];
    expect(bar.y + bar.height).toBeLessThanOrEqual(visible);
    expect(field.y + field.height).toBeLessThanOrEqual(bar.y);
    expect(field.y).toBeGreaterThan(64);
  }).toPass({ timeout: 30_000 });
});
