import { expect, type Page } from '@playwright/test';

export const classListPath = '/app/admin/class_list';

/** The console's import, in English. */
export function classListPage(page: Page) {
  const main = page.getByRole('main');
  const people = main.getByRole('table', { name: /^People/ });
  const cards = main.getByRole('list', { name: 'Cards' }).getByRole('listitem');
  return {
    people,
    cards,
    async upload(name: string, content: string | Buffer) {
      const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
      await main.locator('input[type=file]').setInputFiles(file);
    },
    async paste(text: string) {
      await main.getByLabel('Or paste cells').fill(text);
      await main.getByRole('button', { name: 'Preview' }).click();
    },
    chooseGame: (label: string) => main.getByLabel('Seat them in').selectOption({ label }),
    /** Answers what the cards say. Somebody who keeps their password has none there. */
    async import() {
      await main.getByRole('button', { name: 'Import', exact: true }).click();
      await expect(main.getByRole('heading', { name: 'The class is ready' })).toBeVisible();
      return Promise.all(
        (await cards.all()).map(async (card) => {
          const [username = '', password] = await card.locator('code').allInnerTexts();
          return { displayName: await card.getByRole('heading').innerText(), username, password };
        }),
      );
    },
  };
}
