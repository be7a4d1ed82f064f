import { expect, test } from 'vitest';
import { createApi } from '@shared/api/client';
import { signedOutCloseCode } from '@shared/api/pushes';
import { createAdmin } from '@server/host';
import { actor, createCoach, createOwner, createPlayers, password, signIn, type Actor } from '../support/class';
import { testHost } from '../support/host';
import { listenAs } from '../support/live';
import { contentsOf } from '../support/saved-files';
import { hours, minutes } from '../support/timed-class';

const signedOut = { code: 'signed-out' };

async function renew(who: Actor) {
  who.session = await createApi(who.origin)('POST /token/refresh', { body: who.session });
}

/** As the console calls: saying how long ago it was last touched. */
const poll = (who: Actor, idleMs: number) =>
  createApi(who.origin, { token: () => who.session.token, idleSeconds: () => idleMs / 1000 })('GET /v1/me');

test('where staff share the laptop, a console that only polls and renews is signed out after 12 hours', async () => {
  const host = await testHost();
  const coach = await createCoach(await createOwner(host));
  const [player] = await createPlayers(host, coach, ['amira']);
  const page = await listenAs(coach);
  for (const idleMs of [4 * hours, 8 * hours, 12 * hours - minutes]) {
    host.clock.set(new Date(Date.parse('2030-01-07T09:00:00Z') + idleMs).toISOString());
    await renew(coach);
    await poll(coach, idleMs);
  }
  host.clock.advance(minutes);

  // Whoever comes next touches the page, and that must not revive it.
  await expect(poll(coach, 0)).rejects.toMatchObject(signedOut);
  await expect(renew(coach)).rejects.toMatchObject({ ...signedOut, details: { idleHours: 12 } });
  void page.settled().catch(() => undefined);
  expect(await page.closed).toBe(signedOutCloseCode);
  await player!.api('GET /v1/me');
});

test('work keeps that session open, across restarts, and no other session of the account', async () => {
  const host = await testHost();
  const script = await createCoach(await createOwner(host));
  const [atWork, forgotten] = [await signIn(host.consoleUrl, 'coach'), await signIn(host.consoleUrl, 'coach')];
  for (let day = 0; day < 3; day++) {
    host.clock.advance(11 * hours);
    await renew(script);
    await script.api('GET /v1/me');
    await renew(atWork);
    await poll(atWork, 5 * minutes);
    await host.restart();
  }
  await expect(renew(forgotten)).rejects.toMatchObject(signedOut);
});

test('an owner who has the laptop to themselves stays signed in through a holiday', async () => {
  const host = await testHost();
  const owner = await createOwner(host);
  host.clock.advance(60 * 24 * hours);
  await renew(owner);
  await createCoach(owner);
  await renew(owner);
});

async function ownerWithCode() {
  const host = await testHost();
  const created = await createApi(host.consoleUrl)('POST /owner', { body: { username: 'owner', password } });
  const redeem = (code: string, origin = host.consoleUrl) =>
    createApi(origin)('POST /sign_in_code/redeem', { body: { code, password } });
  return { host, owner: actor(host.consoleUrl, created), code: created.recoveryCode, redeem };
}
const invalid = { code: 'sign-in-code.invalid' };

test('a recovery code outlasts a year and a new password, works once at the laptop, and gives the next', async () => {
  const { host, owner, code, redeem } = await ownerWithCode();
  await owner.api('PUT /v1/me/password', { body: { currentPassword: password, password: 'soon-forgotten' } });
  host.clock.advance(365 * 24 * hours);
  expect(JSON.stringify(contentsOf(host))).not.toContain(code.slice(0, 9));

  await expect(redeem(code, host.playerUrl)).rejects.toMatchObject(invalid);
  const { recoveryCode: next } = await redeem(code.toLowerCase().replaceAll('-', ' '));
  await signIn(host.consoleUrl, 'owner');
  await expect(redeem(code)).rejects.toMatchObject(invalid);
  expect((await redeem(next!)).user.username).toBe('owner');
});

test('a new recovery code needs the password, and cancels the old one even through a restore', async () => {
  const { owner, code, redeem } = await ownerWithCode();
  const { id: backupId } = await owner.api('POST /v1/backups');
  const make = (currentPassword: string) => owner.api('POST /v1/me/recovery_code', { body: { currentPassword } });
  await expect(make('a guess')).rejects.toMatchObject({ code: 'users.wrong-password' });
  const { recoveryCode } = await make(password);
  await owner.api('POST /v1/backups/:backupId/restore', { backupId });
  await expect(redeem(code)).rejects.toMatchObject(invalid);
  await redeem(recoveryCode);
});

test('a super administrator whom another appointed is known to have no code until they make one', async () => {
  const { host, owner } = await ownerWithCode();
  await owner.api('POST /v1/multiple_users', { body: [{ username: 'deputy', password, role: 'ROLE_SUPER_ADMIN' }] });
  const { api } = await signIn(host.consoleUrl, 'deputy');
  expect(await api('GET /v1/me/recovery_code')).toEqual({ exists: false });
  await api('POST /v1/me/recovery_code', { body: { currentPassword: password } });
  expect(await api('GET /v1/me/recovery_code')).toEqual({ exists: true });
});

test('the command gives a recovery code, which is worthless once its holder is disabled or demoted', async () => {
  const { host, owner, redeem } = await ownerWithCode();
  const made = await createAdmin({ dataDir: host.dataDir, username: 'deputy', password });
  const { user, recoveryCode } = await redeem((made as { recoveryCode: string }).recoveryCode);
  for (const body of [{ enabled: false }, { enabled: true, role: 'ROLE_ADMIN' as const }]) {
    await owner.api('PUT /v1/users/:userId', { userId: user.id, body });
    await expect(redeem(recoveryCode!)).rejects.toMatchObject(invalid);
  }
});

test.each([0, null])('registering with %s for an age stores none', async (age) => {
  const body = { username: 'amira', email: 'amira@example.org', password, age };
  expect(await createApi((await testHost()).consoleUrl)('POST /register', { body })).toMatchObject({ age: null });
});
