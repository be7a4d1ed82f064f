import { expect } from '@playwright/test';
import { languageNames } from '@shared/domain/languages';
import { setUpClass } from '../support/class';
import { decidingOn } from '../support/deciding';
import { test } from '../support/pages';

test('each language is one tap away on the join page', async ({ openPhone }) => {
  const page = await openPhone({ path: '/join' });
  const titles = [
    ['de', 'Einem Spiel beitreten'],
    ['es', 'Unirse a una partida'],
    ['id', 'Gabung permainan'],
    ['zh', '加入游戏'],
  ] as const;
  for (const [language, title] of titles) {
    const button = page.getByRole('button', { name: languageNames[language] });
    await expect(button).toBeInViewport({ ratio: 1 });
    await button.click();
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  }
});

test('amounts are read as German and Chinese keyboards type them', async ({ host, openPhone }) => {
  const { players, gameId } = await setUpClass(host);
  const amounts = [
    ['de', '12.345,5', '12345,5'],
    ['zh', '２３，４５６．５', '23456.5'],
  ] as const;
  for (const [language, typed, shown] of amounts) {
    const page = await openPhone({ as: players[0], gameId, language, path: '/app/user/game-marketing' });
    const deciding = decidingOn(page, language);
    await deciding.decide('advertising', typed);
    await page.reload();
    await expect(deciding.field('advertising')).toHaveValue(shown);
    await page.close();
  }
});
