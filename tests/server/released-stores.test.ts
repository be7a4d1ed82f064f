import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { storeFile } from '@server/db/open';
import { signIn } from '../support/class';
import { temporaryFolder, testHost } from '../support/host';
import { contentsOf, inStore } from '../support/saved-files';

const releases = readdirSync('tests/fixtures').filter((name) => name.endsWith('.sqlite.gz'));

test('a released store is kept to migrate from', () => expect(releases).not.toEqual([]));

test.each(releases)('%s opens, reads whole and plays on', async (name) => {
  const dataDir = temporaryFolder();
  writeFileSync(storeFile(dataDir), gunzipSync(readFileSync(`tests/fixtures/${name}`)));
  const released = contentsOf({ dataDir });
  const host = await testHost({ dataDir });
  const migrated = contentsOf(host);
  for (const table in released) expect(migrated[table]?.length, table).toBeGreaterThanOrEqual(released[table]!.length);
  expect(inStore(host, (store) => store.pragma('foreign_key_check'))).toEqual([]);

  const { api } = await signIn(host.consoleUrl, 'coach');
  const closed = inStore(host, (store) =>
    store.prepare('select companyId, quarter from results join rounds on rounds.id = roundId').all(),
  ) as { companyId: number; quarter: number }[];
  expect(closed).toHaveLength(10);
  for (const { companyId, quarter } of closed)
    await api('GET /v1/companies/:companyId/report', { companyId, query: { quarter } });
  for (const { id: gameId } of migrated.games as { id: number }[]) {
    await api('GET /v1/games/:gameId', { gameId });
    await api('GET /v1/games/:gameId/room', { gameId });
    await api('GET /v1/games/:gameId/marks', { gameId });
    await api('GET /v1/games/:gameId/log', { gameId });
  }

  const amira = await signIn(host.playerUrl, 'amira');
  expect((await fetch(host.playerUrl + amira.session.user.image)).status).toBe(200);
  const [gameId, companyId] = [1, 1];
  await api('POST /v1/rounds/undo/:gameId', { gameId });
  for (let quarter = 2; quarter <= 6; quarter++)
    await api('POST /v1/rounds/pass/:gameId', { gameId, query: { quarter } });
  expect((await amira.api('GET /v1/companies/:companyId/resultats', { companyId }))['hydra:member']).toHaveLength(6);
});
