import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createApi } from '@shared/api/client';
import { actor } from '../support/class';
import { builtCommand, onLoopback, startServing } from '../support/command';

test('the demo prints sign-ins that reach a half-played game, and leaves nothing behind', async () => {
  const { consoleUrl, playerUrl, printed, stop } = await startServing([...builtCommand, 'demo', ...onLoopback]);
  const [coach, player] = await Promise.all(
    [...printed.stdout.matchAll(/as (\w+), password (\w+)/g)].map(async ([, username, password], index) => {
      const origin = index === 0 ? consoleUrl! : playerUrl!;
      return actor(
        origin,
        await createApi(origin)('POST /login', { body: { username: username!, password: password! } }),
      );
    }),
  );
  const [game] = await coach!.api('GET /v1/gamesadmin/:adminId', { adminId: coach!.id });
  expect(game).toMatchObject({ closedQuarters: 3, quarterCount: 6 });
  const { id } = await player!.api('GET /v1/companies/user/:userId/game/:gameId', {
    userId: player!.id,
    gameId: game!.id,
  });
  expect((await player!.api('GET /v1/companies/:companyId/workspace', { companyId: id })).lastResult).not.toBeNull();

  const folder = /Data folder: (.+)/.exec(printed.stdout)![1]!;
  expect(existsSync(folder)).toBe(true);
  expect((await stop()).code).toBe(0);
  expect(existsSync(folder)).toBe(false);
});
