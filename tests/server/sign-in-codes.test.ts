import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createApi } from '@shared/api/client';
import { codeAsIssued } from '@server/records/readable-code';
import { createCoach, createOwner, createPlayers, password } from '../support/class';
import { testHost } from '../support/host';

const invalid = { code: 'sign-in-code.invalid' };

async function forgetfulPlayer() {
  const host = await testHost();
  const owner = await createOwner(host);
  const player = (await createPlayers(host, owner, ['amira']))[0]!;
  const phone = createApi(host.playerUrl);
  return {
    ...{ host, owner, player, phone },
    issue: async (userId = player.id) => (await owner.api('POST /v1/users/:userId/sign_in_code', { userId })).code,
    check: (code: string) => phone('POST /sign_in_code/check', { body: { code } }),
    redeem: (code: string, password = 'a new one') => phone('POST /sign_in_code/redeem', { body: { code, password } }),
  };
}

test('a code sets a new password once, and ends the old one and its sessions', async () => {
  const { player, phone, issue, check, redeem } = await forgetfulPlayer();
  const code = await issue();
  expect(await check(` ${code.toLowerCase().replace('-', ' ')} `)).toEqual({ username: 'amira', displayName: 'amira' });
  await expect(redeem(code, 'abc')).rejects.toMatchObject({ details: { problem: 'password-too-short' } });

  const race = await Promise.allSettled([redeem(code), redeem(code)]);
  expect(race.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  await expect(check(code)).rejects.toMatchObject(invalid);
  await expect(player.api('GET /v1/me')).rejects.toMatchObject({ code: 'signed-out' });
  await expect(phone('POST /login', { body: { username: 'amira', password } })).rejects.toMatchObject({ status: 401 });
  expect((await phone('POST /login', { body: { username: 'amira', password: 'a new one' } })).user.id).toBe(player.id);
});

test('a code lasts ten minutes, gives way to a newer one, and is written nowhere', async () => {
  const { host, issue, check, redeem } = await forgetfulPlayer();
  const [older, code] = [await issue(), await issue()];
  await expect(check(older)).rejects.toMatchObject(invalid);
  const files = readdirSync(host.dataDir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1')).join();
  expect([stored.includes('amira'), stored.includes(code), stored.includes(codeAsIssued(code))]).toEqual([
    true,
    false,
    false,
  ]);

  host.clock.advance(10 * 60_000 - 1);
  await check(code);
  host.clock.advance(1);
  await expect(redeem(code)).rejects.toMatchObject(invalid);
});

test("a coach makes codes for their own players only, and a coach's code works on the console alone", async () => {
  const { host, owner, player, issue, redeem } = await forgetfulPlayer();
  const coach = await createCoach(owner);
  for (const userId of [player.id, owner.id]) {
    await expect(coach.api('POST /v1/users/:userId/sign_in_code', { userId })).rejects.toMatchObject({
      code: 'forbidden',
    });
  }
  const code = await issue(coach.id);
  const atLaptop = (password: string) =>
    createApi(host.consoleUrl)('POST /sign_in_code/redeem', { body: { code, password } });
  await expect(redeem(code)).rejects.toMatchObject({ code: 'staff-use-console' });
  await expect(atLaptop('seven77')).rejects.toMatchObject({ details: { problem: 'staff-password-too-short' } });
  expect((await atLaptop('long enough')).user.id).toBe(coach.id);
});

test('a code is understood as an Arabic keyboard types it', () => {
  expect(codeAsIssued('\u200fk٧m٢–۹xq4 ')).toBe('K7M29XQ4');
});
