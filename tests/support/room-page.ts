import { expect, type Locator, type Page } from '@playwright/test';
import { password } from './class';

export const roomPath = (gameId: number) => `/app/admin/games/${gameId}`;

/** The path that a QR code leads to, for a phone that reaches the host under another name. */
export async function scan(qrCode: Locator) {
  const { pathname, search, hash } = new URL((await qrCode.getAttribute('data-value'))!);
  return pathname + search + hash;
}

/** The coach's live room, in English. */
export function roomPage(page: Page) {
  const main = page.getByRole('main');
  const dialog = page.getByRole('dialog');
  const press = (scope: Locator, name: string) => scope.getByRole('button', { name, exact: true }).click();
  const company = (name: string) => main.getByRole('listitem', { name, exact: true });
  const player = (name: string) => main.getByRole('button', { name });

  async function fromMenu(menu: 'More' | 'Teams and bots', action: string) {
    await press(main, menu);
    await press(main.getByRole('group', { name: menu }), action);
  }

  return {
    dialog,
    company,
    player,
    fromMenu,
    joinCode: page.getByRole('status', { name: 'Join code' }),
    scanJoinCode: () => scan(page.getByRole('img', { name: 'QR code to join the game' })),
    approveNames: () => press(main, 'Approve all names'),
    admit: (name: string) => press(main.getByRole('listitem').filter({ hasText: name }), 'Admit'),
    async onCompany(name: string, action: string) {
      await company(name).getByRole('button').first().click();
      await press(dialog, action);
    },
    async onPlayer(name: string, action: string) {
      await player(name).click();
      await press(dialog, action);
    },
    /** Fills in the open dialog by its labels, and submits it. */
    async submit(button: string, fields: Record<string, string> = {}) {
      for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
      await press(dialog, button);
      await expect(dialog).toHaveCount(0);
    },
    /** Answers the code as it is typed, and the path that its QR code opens. */
    async signInCodeFor(name: string) {
      await player(name).click();
      await press(dialog, 'Sign-in code');
      const path = await scan(dialog.getByRole('img', { name: 'Sign-in code' }));
      const code = await dialog.getByRole('status').innerText();
      await press(dialog, 'Done');
      return { code, path };
    },
    /** Answers the projector's own window. */
    async openProjector() {
      const opened = page.waitForEvent('popup');
      await fromMenu('More', 'Projector in its own window');
      return opened;
    },
    /** From the room, once the projector's window is open. */
    project: (scene: string) => press(main.getByRole('navigation', { name: 'Projector' }), scene),
  };
}

/** On a phone that has opened a sign-in code. */
export async function chooseNewPassword(phone: Page, chosen = password) {
  await phone.getByLabel('Password', { exact: true }).fill(chosen);
  await phone.locator('[name=passwordConfirm]').fill(chosen);
  await phone.getByRole('button', { name: 'Log in' }).click();
  await expect(phone).toHaveURL(/\/app\/user/);
}
