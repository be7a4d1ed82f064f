import { expect, type Page } from '@playwright/test';
import { classroomHost } from '../support/browser';
import { createOwner, password } from '../support/class';
import { openMailbox } from '../support/mailbox';
import { expectAccessible, test } from '../support/pages';

const amira = { username: 'amira', email: 'amira@example.org', password, age: 20 };

async function askForReset(phone: Page, email = amira.email) {
  await phone.getByLabel('Email').fill(email);
  await phone.getByRole('button', { name: 'Send reset link' }).click();
}

async function chooseNewPassword(phone: Page) {
  await phone.getByLabel('Password', { exact: true }).fill('a-new-one');
  await phone.getByLabel('Confirm password').fill('a-new-one');
  await phone.getByRole('button', { name: 'Log in' }).click();
  await expect(phone).toHaveURL(/\/app\/user\/games/);
}

test('offline, the coach sees the request and hands over a code', async ({ host, openConsole, openPhone }) => {
  const coach = await createOwner(host);
  await coach.api('POST /v1/users', { body: amira });
  const desk = await openConsole({ as: coach, path: '/app/admin/games' });
  const phone = await openPhone({ path: '/reset-password' });
  await askForReset(phone, 'amira');
  await expect(phone.getByRole('alert')).toHaveText('Invalid email');
  await askForReset(phone);
  await expect(phone.getByText('your coach now sees your request')).toBeVisible();
  await expectAccessible(phone);

  await desk.getByRole('button', { name: 'Give a code' }).click();
  const code = await desk.getByRole('dialog').locator('output').innerText();
  await phone.getByRole('link', { name: 'I have a code' }).click();
  await phone.getByLabel('code').fill(code);
  await phone.getByRole('button', { name: 'Continue' }).click();
  await chooseNewPassword(phone);
  await expect(desk.getByText('Forgotten passwords')).toHaveCount(0);
});

test('once mail is set up, the link in the message resets the password', async ({ host, openConsole, openPhone }) => {
  const owner = await createOwner(host);
  await owner.api('POST /v1/users', { body: amira });
  const mailbox = await openMailbox();
  const { host: server, port, username, password: secret, from } = mailbox.settings;
  const desk = await openConsole({ as: owner, path: '/app/super_admin/settings' });
  const card = desk.locator('section', { has: desk.getByRole('heading', { name: 'Mail' }) });
  await card.getByRole('button', { name: 'Set up' }).click();
  const typed = {
    'SMTP server': server,
    Port: String(port),
    Username: username,
    Password: secret,
    "Sender's address": from,
    'Address in the links': `http://${classroomHost}:${host.playerPort}`,
  };
  for (const [label, text] of Object.entries(typed)) await card.getByLabel(label).fill(text);
  await card.getByLabel('Encryption').selectOption('None');
  await card.getByRole('button', { name: 'Save' }).click();
  await card.getByRole('button', { name: 'Send a test' }).click();
  expect((await mailbox.next()).to).toEqual([from]);
  await expect(card.getByLabel('Password')).toBeEmpty();
  await expectAccessible(desk);

  const phone = await openPhone({ path: '/reset-firebase' });
  await expect(phone.getByRole('link', { name: 'Log in' })).toHaveAttribute('href', '/login-firebase');
  await phone.goto('/reset-password-firebase');
  await askForReset(phone);
  await expect(phone.getByText('A reset link has been sent to your email')).toBeVisible();
  await phone.goto((await mailbox.next()).link);
  await chooseNewPassword(phone);
  await mailbox.close();
});
