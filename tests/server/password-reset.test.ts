import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { createApi } from '@shared/api/client';
import { createCoach, createOwner, password, signIn } from '../support/class';
import { testHost } from '../support/host';
import { listenAs } from '../support/live';
import { openMailbox } from '../support/mailbox';

const email = 'amira@example.org';
const codeIn = (link: string) => link.split('#code=')[1]!;

async function academy({ withMail = true } = {}) {
  const host = await testHost();
  const owner = await createOwner(host);
  const amira = await owner.api('POST /v1/users', { body: { username: 'amira', email, password, age: 20 } });
  const mailbox = await openMailbox();
  onTestFinished(mailbox.close);
  if (withMail) await owner.api('PUT /v1/settings/mail', { body: mailbox.settings });
  const phone = createApi(host.playerUrl);
  const ask = (address = email) => phone('POST /password_reset', { body: { email: address, language: 'fr' } });
  const redeem = (code: string) => phone('POST /sign_in_code/redeem', { body: { code, password: 'a-new-one' } });
  return { host, owner, amira, mailbox, ask, redeem };
}

test('a mailed link sets a new password once, and ends the old sessions', async () => {
  const { host, mailbox, ask, redeem } = await academy();
  const before = await signIn(host.playerUrl, 'amira');
  expect(await ask('nobody@example.org')).toEqual(await ask('Amira@Example.org'));
  const { to, text, link } = await mailbox.next();
  expect(to).toEqual([email]);
  expect(text).toContain('Un nouveau mot de passe a été demandé pour le compte amira');

  expect((await redeem(codeIn(link))).user.username).toBe('amira');
  await expect(redeem(codeIn(link))).rejects.toMatchObject({ code: 'sign-in-code.invalid' });
  await expect(before.api('GET /v1/me')).rejects.toMatchObject({ code: 'signed-out' });
  expect(mailbox.mails).toHaveLength(1);
});

test("the link leads to the host's own address, whatever the request calls it", async () => {
  const { host, mailbox } = await academy();
  request(`${host.playerUrl}/api/password_reset`, { method: 'POST', headers: { host: 'elsewhere.test' } }, (reply) =>
    reply.resume(),
  ).end(JSON.stringify({ email }));
  expect(new URL((await mailbox.next()).link).origin).toBe(host.playerUrl);
});

test('asking again within minutes sends nothing; a link dies with time, or with its address', async () => {
  const { host, owner, amira, mailbox, ask, redeem } = await academy();
  await ask();
  const first = await mailbox.next();
  await ask();
  await owner.api('POST /v1/settings/mail/test', { body: {} });
  expect((await mailbox.next()).to).toEqual([mailbox.settings.from]);
  host.clock.advance(31 * 60_000);
  await expect(redeem(codeIn(first.link))).rejects.toMatchObject({ code: 'sign-in-code.invalid' });

  await ask();
  const second = await mailbox.next();
  await owner.api('PUT /v1/users/:userId', { userId: amira.id, body: { email: 'other@example.org' } });
  await expect(redeem(codeIn(second.link))).rejects.toMatchObject({ code: 'sign-in-code.invalid' });
});

test('without mail, the request reaches those who manage the player, until the code is used', async () => {
  const { owner, amira, ask, redeem } = await academy({ withMail: false });
  const stranger = await createCoach(owner);
  const desk = await listenAs(owner);
  expect(await ask()).toEqual({ message: 'LINK.PASSWORD_RESET.SENT', by: 'coach' });
  await desk.next('reset-requests-changed');
  expect(await owner.api('GET /v1/reset_requests')).toMatchObject([{ username: 'amira' }]);
  expect(await stranger.api('GET /v1/reset_requests')).toEqual([]);

  await redeem((await owner.api('POST /v1/users/:userId/sign_in_code', { userId: amira.id })).code);
  expect(await owner.api('GET /v1/reset_requests')).toEqual([]);
});

test('when the mail is refused, the test says why and requests go to the console', async () => {
  const { owner, mailbox, ask } = await academy();
  await owner.api('PUT /v1/settings/mail', { body: { ...mailbox.settings, password: 'wrong' } });
  await expect(owner.api('POST /v1/settings/mail/test', { body: {} })).rejects.toMatchObject({
    details: { cause: expect.stringContaining('Wrong password') },
  });
  const desk = await listenAs(owner);
  await ask();
  await desk.next('reset-requests-changed');
  expect(await owner.api('GET /v1/reset_requests')).toHaveLength(1);
});

test('a server that offers no encryption gets nothing when encryption was asked for', async () => {
  const { owner, mailbox } = await academy();
  await owner.api('PUT /v1/settings/mail', { body: { ...mailbox.settings, security: 'starttls' } });
  await expect(owner.api('POST /v1/settings/mail/test', { body: {} })).rejects.toMatchObject({
    code: 'password-reset.mail-failed',
  });
  expect(mailbox.mails).toEqual([]);
});

test("a coach's reset is asked for at the console only, and its link leads there", async () => {
  const { host, owner, mailbox, ask } = await academy();
  const body = { username: 'coach', email: 'coach@example.org', password, age: 40, role: 'ROLE_ADMIN' } as const;
  await owner.api('POST /v1/users', { body });
  await ask(body.email);
  await ask();
  expect((await mailbox.next()).to).toEqual([email]);
  await owner.api('POST /password_reset', { body: { email: body.email } });
  expect(new URL((await mailbox.next()).link).origin).toBe(host.consoleUrl);
});

test('the mail password is never answered, and is kept for the same server only', async () => {
  const { owner, mailbox } = await academy();
  const { password: secret, ...settings } = mailbox.settings;
  const saved = await owner.api('PUT /v1/settings/mail', { body: { ...settings, from: 'office@example.org' } });
  expect(saved.mail?.hasPassword).toBe(true);
  expect(JSON.stringify([saved, await owner.api('GET /v1/settings/mail')])).not.toContain(secret);
  await owner.api('POST /v1/settings/mail/test', { body: {} });
  await expect(owner.api('PUT /v1/settings/mail', { body: { ...settings, host: 'localhost' } })).rejects.toMatchObject({
    details: { field: 'password', problem: 'required' },
  });
  await expect((await createCoach(owner)).api('GET /v1/settings/mail')).rejects.toMatchObject({ code: 'forbidden' });
});
