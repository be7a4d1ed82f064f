import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { migrations } from '@server/db/migrate';
import { storeFile } from '@server/db/open';
import { pushText } from '@server/live/hub';
import { push } from '@shared/api/schemas/push';
import { endpoints } from '@shared/api/table';
import { createOwner, setUpClass } from '../support/class';
import { temporaryFolder, testHost } from '../support/host';
import { figuresOf, releasedFile, releases } from '../support/releases';
import { contentsOf, edited, gameFile, inStore } from '../support/saved-files';
import { misfitsIn } from '../support/stored-json';

/** Two quarters at the top level, with a study, a loan, a cut and a surprise. */
async function playedClass() {
  const host = await testHost();
  const played = await setUpClass(host, { game: { level: 3 } });
  const { coach, gameId, players, pass } = played;
  await coach.api('POST /v1/event_games', { body: { game: gameId, event: 2, quarter: 1, announced: false } });
  await players[0].decide({ marketStudy: 2, newLoan: 20_000, earlyRepayment: 1000 });
  await pass();
  await players[0].decide({ marketStudy: 2 });
  await pass();
  return { host, ...played };
}

test('migrations are numbered by their place in the list', () => {
  const files = import.meta.glob('../../desktop/server/db/migrations/*.ts', { eager: true });
  expect(Object.keys(files).map((path) => basename(path).slice(0, 4))).toEqual(
    migrations.map((_, n) => `${n + 1}-`.padStart(4, '0')),
  );
  expect(Object.values(files).flatMap(Object.values)).toEqual(migrations);
});

test('what a class stores is exactly what the schemas describe', async () => {
  const { host } = await playedClass();
  expect(misfitsIn(host)).toEqual([]);

  inStore(host, (store) => store.exec(`update results set state = json_set(state, '$.more', 1) where id = 1`));
  expect(misfitsIn(host)).toHaveLength(1);
});

test.each(releases)('so is what %s stored, once migrated', async (release) => {
  const dataDir = temporaryFolder();
  writeFileSync(storeFile(dataDir), gunzipSync(releasedFile(release, 'store.sqlite.gz')));
  expect(misfitsIn(await testHost({ dataDir }))).toEqual([]);
});

test('no reply and no push has a part that lets anything through', () => {
  function openPartsOf(schema: z.ZodType) {
    const open: string[] = [];
    z.toJSONSchema(schema, {
      unrepresentable: 'any',
      override: ({ zodSchema: { def }, path }) => {
        if (['custom', 'any', 'unknown'].includes(def.type)) open.push(path.join('/'));
      },
    });
    return open;
  }
  const outputs = Object.entries({ ...endpoints, push: { output: push } });
  expect(outputs.filter(([, { output }]) => output !== 'file' && openPartsOf(output).length > 0)).toEqual([]);
  expect(openPartsOf(z.object({ list: z.array(z.custom()), loose: z.looseObject({}) }))).toHaveLength(2);
});

test('a field that no schema names stays on the host, at any depth', async () => {
  const { host, coach, gameId, players } = await playedClass();
  const [{ api, companyId }] = players;
  const replies = () =>
    Promise.all([
      api('GET /v1/companies/:companyId/workspace', { companyId }),
      api('GET /v1/companies/:companyId/report', { companyId }),
      api('GET /v1/companies/:companyId/market', { companyId }),
      coach.api('GET /v1/exports/company/:companyId', { companyId }),
      figuresOf(coach, gameId),
    ]);
  const before = await replies();
  expect(before[2].market).toHaveProperty('study2');
  expect(JSON.stringify(before)).toMatch(/"loans":\[\{.*"cuts":\[\{.*"warnings":\[\{/);

  // In every object but a warning's figures, which are numbers under any name.
  const planted = (column: string) =>
    `${column} = replace(replace(${column}, '{"', '{"secret":1,"'), '"figures":{"secret":1,', '"figures":{')`;
  inStore(host, (store) =>
    store.exec(
      `update results set ${['state', 'report', 'metrics'].map(planted)}; update rounds set ${planted('market')}`,
    ),
  );
  expect(await replies()).toEqual(before);

  const passed = { type: 'quarter-passed', gameId, quarter: 2, finished: false, result: before[0].lastResult };
  expect(pushText({ ...passed, seed: 1, result: { ...passed.result, secret: 1 } })).toBe(pushText(passed));
});

test('a game file is refused for a value that does not fit, and keeps nothing that has no place', async () => {
  const { coach, gameId } = await playedClass();
  const file = await gameFile(coach, gameId);
  const host = await testHost();
  const owner = await createOwner(host);
  const open = async (field: string, value: string) => {
    const [table, column, ...path] = field.split('.');
    const sql = `update ${table} set ${column} = json_set(${column}, '$.${path.join('.')}', ${value})`;
    return owner.api('POST /v1/game_files', { file: await edited(file, sql) });
  };

  for (const [field, value] of Object.entries({
    'rounds.market.study2.outlook': '9e999',
    'decisions.saved.price': `'cheap'`,
    'results.state.books.cash': `json('{}')`,
    'untouchedResults.state.version': '99',
    'gameLog.details.quarter': `json('[]')`,
  })) {
    await expect(open(field, value), field).rejects.toMatchObject({ code: 'backups.damaged', details: { field } });
  }
  expect(contentsOf(host).games).toEqual([]);

  const { id } = await open('results.state.books.padding', 'hex(zeroblob(1000))');
  expect(misfitsIn(host)).toEqual([]);
  expect(await figuresOf(owner, id)).toEqual(await figuresOf(coach, gameId));
});

test('a record that is not there is a 404, and a broken store a 500 that is logged', async () => {
  const { host, coach, gameId, players } = await playedClass();
  const [{ api, companyId }] = players;
  const logs = join(host.dataDir, 'logs');
  const log = () =>
    readdirSync(logs)
      .map((name) => readFileSync(join(logs, name), 'utf8'))
      .join();

  const unplayed = api('GET /v1/companies/:companyId/report', { companyId, query: { quarter: 4 } });
  await expect(unplayed).rejects.toMatchObject({ status: 404 });
  expect(log()).not.toContain('stack');

  inStore(host, (store) => store.exec('delete from untouchedResults'));
  await expect(coach.api('POST /v1/rounds/pass/:gameId', { gameId })).rejects.toMatchObject({ status: 500 });
  expect(log()).toContain('untouched-results');
});
