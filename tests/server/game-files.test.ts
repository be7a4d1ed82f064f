import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { connect } from '@server/db/driver';
import { migrate } from '@server/db/migrate';
import { carriedTables, leftBehind, sharedTables, tableNames } from '@server/saved-files/carried-tables';
import { createCoach, createOwner, setUpClass, signIn, type Actor } from '../support/class';
import { testHost } from '../support/host';
import { richClass } from '../support/rich-class';
import { bytesOf, contentsOf, edited, gameFile, inStore } from '../support/saved-files';
import { png } from '../support/uploads';

const rowsOf = (host: { dataDir: string }, sql: string, ...values: unknown[]) =>
  inStore(host, (store) => store.prepare(sql).all(values));

const resultsOf = (host: { dataDir: string }, gameId: number) =>
  rowsOf(
    host,
    `select quarter, number, played, metrics, state, report, market from results join rounds on rounds.id = roundId
     join companies on companies.id = companyId where rounds.gameId = ? order by quarter, number`,
    gameId,
  );

const pass = (coach: Actor, gameId: number) => coach.api('POST /v1/rounds/pass/:gameId', { gameId });

test('every table is carried or deliberately left, and every carried id can be translated', () => {
  const store = connect(':memory:');
  migrate(store, '');
  const carried = carriedTables(store);
  expect([...carried.map(({ name }) => name), ...sharedTables, ...Object.keys(leftBehind)].sort()).toEqual(
    tableNames(store).sort(),
  );
  for (const { name, references } of carried) {
    const ids = store
      .prepare(`select name from pragma_table_info(?) where name glob '*Id' or name glob '*By'`)
      .pluck()
      .all(name);
    expect(
      references.map(({ column }) => column),
      name,
    ).toEqual(expect.arrayContaining(ids));
  }
});

test('a game carries on from another laptop with the same results, then comes back', async () => {
  const [home, away] = [await testHost(), await testHost()];
  const { coach, gameId, productForm } = await richClass(home);
  // Every id is taken there, and so are the names of the game, the product and a player.
  const { coach: host } = await setUpClass(away, { teams: { Zarzis: ['hedi', 'nour'] } });
  await host.api('POST /v1/products', { body: { ...productForm, image: null, description: 'Another recipe' } });
  const strangers = rowsOf(away, 'select * from users');
  const file = await gameFile(coach, gameId);
  away.clock.advance(24 * 3_600_000);

  expect(await host.api('POST /v1/game_files/preview', { file })).toMatchObject({
    file: { name: 'Workshop', closedQuarters: 2, players: 3 },
    here: null,
  });
  const arrived = await host.api('POST /v1/game_files', { file });
  expect(arrived).toMatchObject({ name: 'Workshop (2)', newAccounts: 3, paused: true });
  expect(arrived.clashes.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'username hedi',
    'product Harissa',
    'game Workshop',
  ]);
  expect(rowsOf(away, 'select * from users').slice(0, strangers.length)).toEqual(strangers);
  await away.current().tick();
  expect(await host.api('GET /v1/timing/game/:gameId', { gameId: arrived.id })).toMatchObject({
    paused: 'carried',
    countdown: { remainingMs: 30 * 60_000 },
  });

  const amira = await signIn(away.playerUrl, 'amira');
  expect(await bytesOf(await (await fetch(away.playerUrl + amira.session.user.image)).blob())).toEqual(png(12));
  const hedi = await signIn(away.playerUrl, arrived.clashes[0]!.becomes!);
  expect(rowsOf(away, `select authors ->> 'advertising' as id from decisions where saved like '%12345%'`)).toEqual([
    { id: hedi.id },
  ]);
  const log = await host.api('GET /v1/games/:gameId/log', { gameId: arrived.id });
  expect(log.find(({ action }) => action === 'room.grant')).toMatchObject({ by: null, details: { company: 'قرطاج' } });

  await pass(host, arrived.id);
  const back = await gameFile(host, arrived.id);
  expect((await coach.api('POST /v1/game_files/preview', { file: back })).here).toMatchObject({
    closedQuarters: 2,
    newer: false,
  });
  await pass(coach, gameId);
  expect(resultsOf(home, gameId)).toHaveLength(9);
  expect(resultsOf(away, arrived.id)).toEqual(resultsOf(home, gameId));

  await pass(coach, gameId);
  const before = contentsOf(home);
  const bringBack = (existing?: 'replace' | 'replace-newer') =>
    coach.api('POST /v1/game_files', { file: back, body: { existing } });
  await expect(bringBack()).rejects.toMatchObject({ code: 'game-files.already-here' });
  await expect(bringBack('replace')).rejects.toMatchObject({ code: 'game-files.newer-here' });
  expect(contentsOf(home)).toEqual(before);
  expect(await bringBack('replace-newer')).toMatchObject({ id: gameId, name: 'Workshop', newAccounts: 0, clashes: [] });
  expect(resultsOf(home, gameId)).toEqual(resultsOf(away, arrived.id));
  const { users, products, events, media, gameAdmins } = before;
  expect(contentsOf(home)).toMatchObject({ users, products, events, media, gameAdmins });
  expect(await coach.api('GET /v1/kept_games')).toMatchObject([{ reason: 'replace', closedQuarters: 4 }]);
});

test('a copy has as many rows as its game in every table, and one saved decision counts as newer play', async () => {
  const host = await testHost();
  const { coach, gameId, players } = await richClass(host);
  const file = await gameFile(coach, gameId);
  const counts = (id: number) =>
    inStore(host, (store) =>
      carriedTables(store).map(({ name, condition }) => [
        name,
        store
          .prepare(`select count(*) - ${Number(name === 'gameLog' && id !== gameId)} from ${name} where ${condition}`)
          .pluck()
          .get({ gameId: id }),
      ]),
    );
  const copy = await coach.api('POST /v1/game_files', { file, body: { existing: 'copy' } });
  expect(counts(copy.id)).toEqual(counts(gameId));
  await players[0]!.decide({ advertising: 1 });
  expect((await coach.api('POST /v1/game_files/preview', { file })).here).toMatchObject({
    closedQuarters: 2,
    newer: true,
  });
});

test('a file holds no staff account, no secret and no other game', async () => {
  const host = await testHost();
  const { owner, coach, game, gameId } = await richClass(host);
  await setUpClass(host, { coach, teams: { Elsewhere: ['outsider'] }, game: { name: 'Other class' } });
  const text = gunzipSync(await bytesOf(await gameFile(coach, gameId))).toString();
  const secrets = rowsOf(
    host,
    `select passwordHash as secret from users where id in (?, ?) union select hash from refreshTokens
     union select value ->> '$' from settings where key = 'signingKey'`,
    owner.id,
    coach.id,
  ).map((row) => (row as { secret: string }).secret);
  expect(text).toContain('amira');
  const unwanted = [
    ...secrets,
    game.joinCode,
    'ROLE_ADMIN',
    'ROLE_SUPER_ADMIN',
    'outsider',
    'Elsewhere',
    'Other class',
  ];
  expect(unwanted.filter((secret) => text.includes(secret!))).toEqual([]);
});

test("an edited file yields no staff account, and takes over no account and no other coach's game", async () => {
  const host = await testHost();
  const { owner, coach, gameId, players } = await richClass(host);
  const rival = await createCoach(owner, 'rival');
  const [{ uuid }] = rowsOf(host, 'select uuid from users where id = ?', owner.id) as [{ uuid: string }];
  const file = await edited(
    await gameFile(coach, gameId),
    `update users set role = 'ROLE_SUPER_ADMIN', emailVouched = 1; update events set builtIn = 1, impact = 99;
     update users set uuid = '${uuid}', username = 'owner' where username = 'sami'`,
  );
  const before = contentsOf(host);

  expect((await rival.api('POST /v1/game_files/preview', { file })).here).toBeNull();
  const copy = await rival.api('POST /v1/game_files', { file, body: { existing: 'replace-newer' } });
  expect(copy.newAccounts).toBe(3);
  const after = contentsOf(host);
  for (const table of ['users', 'games', 'rounds', 'results', 'events'])
    expect(after[table]).toEqual(expect.arrayContaining(before[table]!));
  expect(after.users!.slice(before.users!.length)).toMatchObject(
    Array(3).fill({ role: 'ROLE_USER', emailVouched: 0, email: null }),
  );
  expect(rowsOf(host, 'select id from events where builtIn')).toHaveLength(1);
  await expect(rival.api('GET /v1/users/:userId', { userId: players[0]!.id })).rejects.toMatchObject({
    code: 'forbidden',
  });
  await expect(gameFile(rival, gameId)).rejects.toMatchObject({ code: 'forbidden' });
});

test('an import that fails half-way leaves nothing, and a person erased here stays erased', async () => {
  const [home, away] = [await testHost(), await testHost()];
  const { owner, coach, gameId, players } = await richClass(home);
  const file = await gameFile(coach, gameId);
  const host = await createOwner(away);
  const empty = contentsOf(away);
  const broken = await edited(file, `update games set language = 'klingon'`);
  await expect(host.api('POST /v1/game_files', { file: broken })).rejects.toMatchObject({ code: 'backups.damaged' });
  expect(contentsOf(away)).toEqual(empty);

  await owner.api('DELETE /v1/users/:userId', { userId: players[0]!.id });
  await coach.api('POST /v1/game_files', { file, body: { existing: 'replace-newer' } });
  expect(JSON.stringify(contentsOf(home).users)).not.toContain('amira');
});
