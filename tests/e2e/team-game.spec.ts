import { expect } from '@playwright/test';
import { openFields } from '@shared/domain/decision-fields';
import { notationOf } from '@shared/domain/scenario/notation';
import { createFormat } from '@shared/i18n/numbers-format';
import { commitments, openScreens } from '@shared/ui/decisions/screen-contents';
import { classic } from '@engine/scenarios/shipped';
import { setUpClass } from '../support/class';
import { decidingOn } from '../support/deciding';
import { expectAccessible, test } from '../support/pages';

const plan = {
  employees: 28,
  womenSalary: 850.5,
  menSalary: 850.5,
  trainingBudget: 4000,
  overtimeHours: 1.5,
  regionalInvestment: 2500,
  womenShare: 50,
  disabledShare: 4,
  production: 2600,
  maintenanceBudget: 3500,
  machines: 6,
  warehouseCapacity: 1200,
  price: 104.5,
  salesForecast: 2500,
  advertising: 12_500,
  salesForce: 9000,
  newLoan: 40_000,
  earlyRepayment: 1000,
  customerCreditDays: 45,
  qualityBudget: 5000,
  recycledShare: 35,
  researchBudget: 6000,
  efficiencyBudget: 2000,
  marketStudy: 1,
};

const keyboards = {
  fr: (value: number) => value.toLocaleString('fr'),
  ar: (value: number) => value.toLocaleString('ar', { numberingSystem: 'arab' }),
};

for (const language of ['fr', 'ar'] as const) {
  test(`a team of two plays a whole level-3 game on phones in ${language}`, async ({ host, openPhone }) => {
    const { gameId, players, pass } = await setUpClass(host, {
      teams: { Atlas: ['amira', 'sami'], Byrsa: ['hedi'] },
      game: { maxLevel: 3, level: 3, quarterCount: 3 },
    });
    const team = players[0]!;
    const typed = keyboards[language];
    const phone = await openPhone({ as: team, gameId, language, path: '/app/user/game-human-resources' });
    const otherPhone = await openPhone({ as: players[1], gameId, language, path: '/app/user/game-retail-price' });
    const [amira, sami] = [decidingOn(phone, language), decidingOn(otherPhone, language)];
    const { words } = amira;

    await test.step('one of them follows the flow and fills in every field', async () => {
      const stage = { rules: classic, level: 3, quarter: 1 } as const;
      for (const screen of openScreens(stage)) {
        await amira.expectStep(screen);
        for (const field of openFields(stage, screen)) {
          if (field === 'marketStudy')
            await amira.card(field).getByRole('radio', { name: words.study[plan[field]].name }).click();
          else await amira.enter(field, typed(plan[field]));
          await expect(amira.status(field)).toHaveText(words.save.saved);
        }
        await expectAccessible(phone);
        await amira.next();
        if (screen in commitments) await amira.confirm();
      }
      await amira.validate();
      await expect(amira.withdrawal()).toBeVisible();
      await expectAccessible(phone);
      expect(await team.workspace()).toMatchObject({ values: plan, ready: true });
    });

    await test.step('the other sees her work, and his edit withdraws the validation', async () => {
      await expect(sami.field('price')).toHaveValue('104,5');
      await expect(sami.status('price')).toContainText('amira');
      await sami.decide('price', typed(106));
      await expect(amira.card('price')).toContainText('sami');
      await expect(amira.withdrawal()).toBeHidden();
      await pass();
    });

    await test.step('her connection drops while both are deciding', async () => {
      await phone.goto('/app/user/game-production');
      await otherPhone.goto('/app/user/game-retail-price');
      await expect(amira.card('production')).toContainText(words.field.last.split('{{')[0]);
      const profit = await amira.forecast('netProfit').textContent();
      await phone.context().setOffline(true);
      await amira.enter('production', typed(1800));
      await expect(amira.status('production')).toHaveText(words.save.unsent);
      await expect(amira.forecast('netProfit')).not.toHaveText(profit!);
      await sami.decide('price', typed(110));
      await amira.goTo('retail-price');

      await phone.context().setOffline(false);
      await expect(amira.field('price')).toHaveValue('110');
      await expect.poll(async () => (await team.workspace()).values).toMatchObject({ production: 1800, price: 110 });
      await pass(2);
    });

    await test.step('the game ends on the accounts of what they played', async () => {
      const results = await team.results();
      expect(results.map((result) => result.price)).toEqual([106, 110, 110]);
      await otherPhone.goto('/app/user/game-marketing');
      await expect(otherPhone.getByText(words.flow.finished)).toBeVisible();
      const netProfit = createFormat(language, notationOf(classic)).number(results[2]!.netProfit);
      for (const path of ['game-solde-intermediaire', 'game-accounting-balance-sheet']) {
        await phone.goto(`/app/user/${path}`);
        await expect(phone.locator('[data-line=netResult] td').first()).toHaveText(netProfit);
        await expectAccessible(phone);
      }
    });
  });
}
