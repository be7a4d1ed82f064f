import { expect } from '@playwright/test';
import { classroomHost } from '../support/browser';
import { createOwner } from '../support/class';
import { openProvider } from '../support/open-id-provider';
import { expectAccessible, test } from '../support/pages';

test('a player signs in through the provider, in a popup or in place', async ({
  host,
  openConsole,
  openPhone,
  problems,
}) => {
  const provider = await openProvider(`http://${classroomHost}:${host.playerPort}`, {
    ines: { name: 'Inès Ben Amor' },
  });
  const { name, issuer, clientId, clientSecret, origin } = provider.settings;
  const early = await openPhone({ path: '/sign-in/provider' });
  await expect(early.getByRole('alert')).toContainText('not offered here');
  await expect(early.getByRole('button', { name: 'Try again' })).toHaveCount(0);

  const desk = await openConsole({ as: await createOwner(host), path: '/app/super_admin/settings' });
  const card = desk.locator('section', { has: desk.getByRole('heading', { name: 'Sign-in provider' }) });
  await card.getByRole('button', { name: 'Set up' }).click();
  const typed = { 'Name on the button': name, Issuer: issuer, 'Client ID': clientId, 'Client secret': clientSecret };
  for (const [label, text] of Object.entries(typed)) await card.getByLabel(label).fill(text);
  await card.getByLabel("Players' address").fill(origin);
  await card.getByRole('button', { name: 'Save' }).click();
  await expect(card.getByText('Stored. Leave empty')).toBeVisible();

  const path = '/login?next=/app/user/profile';
  const phone = await openPhone({ path });
  const opened = phone.waitForEvent('popup');
  await phone.getByRole('button', { name: 'Continue with Campus' }).click();
  const popup = await opened;
  await popup.getByRole('link', { name: 'refuse' }).click();
  await expect(popup.getByRole('alert')).toContainText('cancelled');
  await expectAccessible(popup);
  await popup.getByRole('button', { name: 'Try again' }).click();
  await Promise.all([popup.waitForEvent('close'), popup.getByRole('link', { name: 'ines' }).click()]);
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Inès Ben Amor');

  const blocked = await openPhone({ path });
  await blocked.evaluate('window.open = () => null, 0');
  await blocked.getByRole('button', { name: 'Continue with Campus' }).click();
  await blocked.getByRole('link', { name: 'refuse' }).click();
  await blocked.getByRole('button', { name: 'Log in with a password' }).click();
  await blocked.evaluate('window.open = () => null, 0');
  await blocked.getByRole('button', { name: 'Continue with Campus' }).click();
  await blocked.getByRole('link', { name: 'ines' }).click();
  await expect(blocked.getByRole('heading', { level: 1 })).toHaveText('Inès Ben Amor');

  provider.close();
  problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes(`another origin: ${issuer}`)));
});
