import { expect } from '@playwright/test';
import { setUpClass } from '../support/class';
import { decidingOn } from '../support/deciding';
import { expectAccessible, test } from '../support/pages';
import { saveLineOf } from '../support/save-line';

const teams = { Atlas: ['amira', 'sami'] };
const path = '/app/user/game-retail-price';

test('an edit made offline replaces nothing unseen, and only what is lost is reported', async ({ host, openPhone }) => {
  const { gameId, players, pass } = await setUpClass(host, { teams });
  const [amira, sami] = [players[0]!, players[1]!];
  const phone = await openPhone({ as: amira, gameId, path });
  const form = decidingOn(phone);
  const notice = phone.getByRole('alert');
  const line = await saveLineOf(phone);
  await phone.clock.install();
  /** An outbox tries again after three seconds. */
  const reconnect = () => (line.mend(), phone.clock.runFor(3000));
  async function enterUnsent(...edit: Parameters<typeof form.enter>) {
    await form.enter(...edit);
    await expect(form.status(edit[0])).toHaveText('Not sent');
  }
  async function loseAnswerOf(price: number) {
    line.cut();
    await enterUnsent('price', price);
    await amira.decide({ price });
  }

  await test.step('a teammate’s newer value stands until the player chooses', async () => {
    line.cut();
    await enterUnsent('price', 99);
    await sami.decide({ price: 125 });
    await sami.validate();
    await enterUnsent('price', 98);
    await reconnect();
    await expect(notice).toContainText(/sami.* saved 125\sTND. Your change \(98\sTND\)/);
    await expect(form.field('price')).toHaveValue('125');
    expect(await amira.workspace()).toMatchObject({ values: { price: 125 }, ready: true });
    await expectAccessible(phone);
    await sami.decide({ price: 126 });
    await expect(notice).toContainText(/Keep 126\sTND/);
    await phone.getByRole('button', { name: 'Save 98 TND' }).tap();
    await expect.poll(() => amira.workspace()).toMatchObject({ values: { price: 98 }, ready: false });
  });

  await test.step('a device does not conflict with its own lost answer', async () => {
    await loseAnswerOf(110);
    await enterUnsent('price', 111);
    await reconnect();
    await expect(form.status('price')).toHaveText('Saved');
    expect((await amira.workspace()).values.price).toBe(111);
    await expect(notice).toHaveCount(0);
  });

  await test.step('a value typed over itself counts as typed', async () => {
    await form.goTo('marketing');
    await form.decide('advertising', await form.field('advertising').inputValue());
  });

  await test.step('a change made behind the question is not validated', async () => {
    await form.goTo('review');
    await phone.getByRole('button', { name: form.words.review.validate }).tap();
    await sami.decide({ machines: 9 });
    await form.confirm();
    await expect(notice).toContainText('has changed since you last saw it');
    await form.validate();
    await expect(form.withdrawal()).toBeVisible();
    await expect(notice).toHaveCount(0);
  });

  await test.step('Home follows the edit that withdraws the validation', async () => {
    await form.goTo('retail-price');
    line.cut();
    await enterUnsent('price', 112);
    await phone.goto('/app/user/joined-game');
    const carryOn = phone.getByRole('link', { name: 'Carry on deciding' });
    await expect(carryOn).toBeVisible();
    await reconnect();
    await expect(phone.getByText(form.words.save.waiting)).toHaveCount(0);
    await expect.poll(async () => (await amira.workspace()).ready).toBe(false);
    await expect(carryOn).toBeVisible();
  });

  await test.step('after the close, a save that had arrived is not listed', async () => {
    await phone.goto(path);
    await loseAnswerOf(120);
    await enterUnsent('salesForecast', 2000);
    await pass();
    await reconnect();
    await expect(notice.getByRole('listitem')).toHaveText([/2,000\sunits/]);
  });
});

test('an unsent edit holds back logging out, and goes from the join page', async ({ host, openPhone }) => {
  const { game, gameId, players } = await setUpClass(host, { teams });
  const phone = await openPhone({ as: players[0], gameId, path, viewport: { width: 1366, height: 768 } });
  const line = await saveLineOf(phone);
  line.cut();
  await decidingOn(phone).enter('price', 99);
  await phone.getByRole('button', { name: 'Log out' }).click();
  await expect(phone.getByRole('dialog')).toContainText('have not been sent');

  await phone.goto('about:blank');
  line.mend();
  await phone.goto(`/join/${game.joinCode}`);
  await expect.poll(async () => (await players[0]!.workspace()).values.price).toBe(99);
});

test('a page first opened during a cut comes back by itself', async ({ host, openPhone, problems }) => {
  const { gameId, players } = await setUpClass(host, { teams });
  const phone = await openPhone({ as: players[0], gameId, path: '/app/user/joined-game' });
  const decide = phone.locator('.home-actions a').first();
  await expect(decide).toBeVisible();
  // The socket stays open, as it does through a short cut.
  await phone.route('**/*', (route) => route.abort());
  await decide.tap();
  await expect(phone.getByRole('alert')).toContainText('this page comes back with it');
  await phone.unrouteAll();
  await expect(decidingOn(phone).field('employees')).toBeVisible();
  problems.splice(
    0,
    Infinity,
    ...problems.filter((text) => !/dynamically imported|preload CSS|Missing translation/.test(text)),
  );
});
