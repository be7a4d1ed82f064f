import type { Page } from '@playwright/test';

export const debriefPath = (gameId: number) => `/app/admin/games/${gameId}/debrief`;

/** The debrief in English. */
export function debriefPage(page: Page) {
  const whatIf = page.getByRole('dialog', { name: 'What if?' });
  return {
    title: page.getByRole('heading', { level: 1 }),
    openChapter: (name: string) => page.getByRole('navigation').getByRole('button', { name }).click(),
    whatIf,
    async replay(changes: Record<string, string>) {
      for (const [name, text] of Object.entries(changes))
        await whatIf.getByRole('textbox', { name, exact: true }).fill(text);
      await whatIf.getByRole('button', { name: 'Replay' }).click();
    },
    /** As played, with the changes, and the difference. */
    compared: (metric: string) => whatIf.getByRole('row', { name: metric }).getByRole('cell'),
  };
}

/** Every slide in turn, from the first, by the key that a presenter's remote sends. */
export async function* eachSlide(page: Page) {
  const position = page.getByRole('navigation').getByText(/^\d+\/\d+$/);
  const count = Number((await position.innerText()).split('/')[1]);
  for (let number = 1; number <= count; number++) {
    await page.keyboard.press(number === 1 ? 'Home' : 'PageDown');
    await page.getByText(`${number}/${count}`, { exact: true }).waitFor();
    yield number;
  }
}

/** How far the slide's content runs past the room that it has, in pixels. */
export const slideOverflow = (page: Page) =>
  page
    .locator('.slide')
    .evaluate((slide) => Math.max(slide.scrollHeight - slide.clientHeight, slide.scrollWidth - slide.clientWidth));
