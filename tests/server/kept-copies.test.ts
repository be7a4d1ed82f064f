import { gunzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import * as fileJobs from '@server/saved-files/run-file-job';
import { resultsPackedAtOnce } from '@server/saved-files/copy-packer';
import * as packing from '@server/saved-files/pack-copy';
import { createApi } from '@shared/api/client';
import { createCoach, createOwner, password, setUpClass, signIn, type Actor } from '../support/class';
import { portraitOf } from '../support/histories/checks';
import { testHost } from '../support/host';
import { playLargeGame } from '../support/large-game';
import { richClass } from '../support/rich-class';
import { roomCalls } from '../support/room-calls';
import { contentsOf, gameFile, inStore } from '../support/saved-files';

const day = 24 * 3_600_000;
const copiesOf = ({ api }: Actor) => api('GET /v1/kept_games');
const bringBack = ({ api }: Actor, keptId: number, existing?: 'replace' | 'replace-newer' | 'copy') =>
  api('POST /v1/kept_games/:keptId/restore', { keptId, body: { existing } });

/** The columns of the store that hold such a text. */
const tracesOf = (host: { dataDir: string }, text: RegExp) =>
  Object.entries(contentsOf(host)).flatMap(([table, rows]) =>
    rows
      .flatMap((row) => Object.entries(row as object))
      .filter(([column, value]) =>
        text.test(String(column === 'file' && table === 'keptGames' ? gunzipSync(value) : value)),
      )
      .map(([column]) => `${table}.${column}`),
  );

test('whatever erases play keeps a copy, which brings the game back as it stood', async () => {
  const { owner, coach, gameId, players, pass } = await richClass(await testHost());
  const file = await gameFile(coach, gameId);
  await pass();
  await players[0]!.decide({ price: 133 });
  const before = await portraitOf(coach, gameId);
  const firstCompany = async () => (await roomCalls(coach, gameId).companies())[0]!.id;
  const erasers = {
    reopen: () => coach.api('POST /v1/rounds/undo/:gameId', { gameId }),
    restart: () => coach.api('POST /v1/rounds/restart/:gameId', { gameId }),
    reset: async () => coach.api('PUT /v1/reset_game/company/:companyId', { companyId: await firstCompany() }),
    replace: () => coach.api('POST /v1/game_files', { file, body: { existing: 'replace-newer' } }),
  };
  for (const [reason, erase] of Object.entries(erasers)) {
    await erase();
    const erased = await portraitOf(coach, gameId);
    expect(erased).not.toEqual(before);
    const [copy] = await copiesOf(coach);
    expect(copy).toMatchObject({ gameId, reason, closedQuarters: 3 });
    expect(await bringBack(coach, copy!.id, 'replace-newer')).toMatchObject({
      id: gameId,
      newAccounts: 0,
      clashes: [],
    });
    expect(await portraitOf(coach, gameId)).toEqual(before);
  }

  // Bringing one back is itself undone in the same way, here beside the game.
  const beside = await bringBack(coach, (await copiesOf(coach))[0]!.id, 'copy');
  expect(await portraitOf(coach, beside.id)).toMatchObject({ closedQuarters: 2 });
  expect((await owner.api('GET /v1/backups')).backups).toEqual([]);
});

test('a company that goes with decisions or a grant leaves a copy, and one with nothing leaves none', async () => {
  const teams = { Atlas: ['amira'], Byrsa: ['hedi'], Carthage: ['chloe'], Djerba: ['sami'], Utica: ['nour'] };
  const { coach, gameId, players } = await setUpClass(await testHost(), { teams });
  const { move, remove, adjust, companies, draw } = roomCalls(coach, gameId);
  const [amira, hedi, chloe, sami, nour] = players;
  await amira!.decide({ price: 99 });
  await adjust(hedi!.companyId, 2500.5);
  await nour!.decide({ price: 98 });
  expect((await companies()).map(({ unplayedWork }) => unplayedWork)).toEqual([true, true, false, false, true]);
  await move([sami!.id], chloe!.companyId);
  await move([amira!.id], amira!.companyId);
  await expect(move([amira!.id], 999)).rejects.toMatchObject({ status: 404 });
  expect(await copiesOf(coach)).toEqual([]);

  const before = await portraitOf(coach, gameId);
  await move([amira!.id]);
  await remove(hedi!.id);
  await draw(4);
  const copies = await copiesOf(coach);
  expect(copies.map(({ reason }) => reason)).toEqual(['draw', 'company', 'company']);
  await bringBack(coach, copies[2]!.id, 'replace-newer');
  expect(await portraitOf(coach, gameId)).toEqual(before);
  expect(before.companies[1]!.grants).toEqual([2500.5]);
});

test('a deleted game comes back with its address, its code and its coaches, and to nobody else', async () => {
  const host = await testHost();
  const owner = await createOwner(host);
  const [coach, colleague, stranger] = [
    await createCoach(owner),
    await createCoach(owner, 'colleague'),
    await createCoach(owner, 'stranger'),
  ];
  const { game, gameId, players, pass } = await setUpClass(host, {
    coach,
    game: { admins: [colleague.id, stranger.id] },
  });
  await players[0]!.decide({ price: 99 });
  await pass();
  const played = await portraitOf(coach, gameId);
  await coach.api('POST /v1/rounds/undo/:gameId', { gameId });
  await coach.api('PUT /v1/game/:gameId', { gameId, body: { admins: [coach.id, colleague.id] } });
  expect(await coach.api('DELETE /v1/games/:gameId', { gameId })).toMatchObject({ archived: false });

  const copies = await copiesOf(colleague);
  expect(copies.map(({ reason }) => reason)).toEqual(['delete', 'reopen']);
  const keptId = copies[1]!.id;
  expect(await copiesOf(stranger)).toEqual([]);
  await expect(bringBack(stranger, keptId)).rejects.toMatchObject({ status: 404 });
  expect(await colleague.api('GET /v1/kept_games/:keptId', { keptId })).toMatchObject({
    file: { players: 3 },
    here: null,
  });
  await bringBack(colleague, keptId);
  await expect(bringBack(colleague, keptId)).rejects.toMatchObject({ code: 'game-files.already-here' });
  expect(await portraitOf(coach, gameId)).toEqual(played);
  expect(await coach.api('GET /v1/games/:gameId', { gameId })).toMatchObject({
    joinCode: game.joinCode,
    admin: [{ id: coach.id }, { id: colleague.id }],
  });
  expect(await players[0]!.api('GET /v1/games/:gameId/entry', { gameId })).toMatchObject({ state: 'seated' });
});

test('those who came to a deleted game with its code stay their coach’s, and its file seats them again', async () => {
  const host = await testHost();
  const coach = await createCoach(await createOwner(host));
  const { game, gameId } = await setUpClass(host, { coach, start: false });
  const body = { displayName: 'Nour', companyName: 'Medina', password };
  await createApi(host.playerUrl)('POST /v1/join/:code', { code: game.joinCode!, body });
  const [file, players] = [await gameFile(coach, gameId), await coach.api('GET /v1/user/user')];
  await coach.api('DELETE /v1/games/:gameId', { gameId });
  expect(await coach.api('GET /v1/user/user')).toEqual(players);
  expect(await coach.api('POST /v1/game_files', { file, body: {} })).toMatchObject({ newAccounts: 0, clashes: [] });
});

test('a large game is packed by a worker, and its copy misses nothing that happened meanwhile', async () => {
  const host = await testHost();
  const closed = Math.floor(resultsPackedAtOnce / 100) + 2;
  const { coach, gameId } = await playLargeGame(host, { companies: 100, closed, level: 1, bots: ['starter'] });
  const values = async () =>
    (await coach.api('GET /v1/gamesresults/:gameId', { gameId })).map(({ companyValue }) => companyValue);
  const reopen = () => coach.api('POST /v1/rounds/undo/:gameId', { gameId });
  const packedByHost = vi.spyOn(packing, 'packCopy');
  const before = await values();
  await reopen();
  await bringBack(coach, (await copiesOf(coach))[0]!.id, 'replace-newer');
  expect(await values()).toEqual(before);
  expect(packedByHost).not.toHaveBeenCalled();

  const { id: userId } = (await coach.api('GET /v1/user/user'))[0]!;
  const { runFileJob } = fileJobs;
  let ownWrite: Promise<unknown> | undefined;
  vi.spyOn(fileJobs, 'runFileJob').mockImplementationOnce(async (...job) => {
    const copy = await runFileJob(...job);
    ownWrite = coach.api('POST /v1/games/:gameId/messages', { gameId, body: { text: 'Sent meanwhile' } });
    await coach.api('PUT /v1/users/:userId', { userId, body: { displayName: 'Zoubeir' } });
    return copy;
  });
  await reopen();
  await ownWrite;
  expect(tracesOf(host, /Zoubeir/)).toContain('keptGames.file');
  expect(tracesOf(host, /Sent meanwhile/)).not.toContain('keptGames.file');
  expect((await copiesOf(coach)).map(({ reason }) => reason)).toEqual(['reopen', 'replace', 'reopen']);
});

test('any game can be archived, which erases nothing', async () => {
  const { coach, gameId } = await setUpClass(await testHost(), { start: false });
  await coach.api('POST /v1/games/:gameId/archive', { gameId });
  expect(await coach.api('GET /v1/archived_games')).toMatchObject([{ id: gameId, companyCount: 3 }]);
  expect(await copiesOf(coach)).toEqual([]);
});

test('a copy lasts 30 days, through a clock that is wrong for a moment, and an individual game has none', async () => {
  const host = await testHost();
  const { coach, gameId, players } = await setUpClass(host);
  const body = { companyName: 'Solo', product: 1, quarterCount: 2, level: 1, difficulty: 'easy', rivals: 1 } as const;
  const solo = await players[0]!.api('POST /v1/individual_games', { body });
  await players[0]!.api('POST /v1/rounds/restart/:gameId', { gameId: solo.id });
  await coach.api('POST /v1/rounds/restart/:gameId', { gameId });
  host.clock.advance(365 * day);
  await host.current().expireCopies();
  host.clock.advance(-335 * day);
  await host.restart();
  expect(await copiesOf(await signIn(host.consoleUrl, 'owner'))).toMatchObject([{ gameId }]);

  host.clock.advance(1);
  expect(await copiesOf(await signIn(host.consoleUrl, 'owner'))).toEqual([]);
  await host.current().expireCopies();
  await host.current().expireCopies();
  expect(inStore(host, (store) => store.prepare('select id from keptGames').all())).toEqual([]);
});

test('a mention that the coach rewords is reworded in the copies', async () => {
  const { coach, gameId, players, pass } = await setUpClass(await testHost(), { teams: { 'Chez Amira': ['amira'] } });
  await pass(2);
  await coach.api('POST /v1/rounds/undo/:gameId', { gameId });
  await coach.api('DELETE /v1/users/:userId', { userId: players[0]!.id });
  const { digest } = (await coach.api('GET /v1/mentions'))[0]!;
  await coach.api('PUT /v1/games/:gameId/mentions/:digest', { gameId, digest, body: { text: 'Iris' } });
  await bringBack(coach, (await copiesOf(coach))[0]!.id, 'replace-newer');
  expect(await roomCalls(coach, gameId).teams()).toEqual({ Iris: [] });
});

test.each(['replace-newer', 'copy'] as const)(
  'a mention that only a copy held is listed once it is back: %s',
  async (how) => {
    const host = await testHost();
    const teams = { Atlas: ['yasmine'], 'Friends of Yasmine': ['hedi'] };
    const { coach, gameId, players } = await setUpClass(host, { teams, game: { name: 'For Yasmine' } });
    await players[1]!.decide({ price: 99 });
    await roomCalls(coach, gameId).remove(players[1]!.id);
    await coach.api('DELETE /v1/users/:userId', { userId: players[0]!.id });
    const { id } = await bringBack(coach, (await copiesOf(coach)).at(-1)!.id, how);

    const mentions = await coach.api('GET /v1/mentions');
    expect(mentions).toContainEqual(expect.objectContaining({ gameId: id, text: 'Friends of Yasmine' }));
    for (const { gameId, digest } of mentions)
      await coach.api('PUT /v1/games/:gameId/mentions/:digest', { gameId, digest, body: { text: 'Iris' } });
    expect(tracesOf(host, /For Yasmine/)).toEqual([]);
  },
);

test('an erasure reaches the copies, even those of a deleted game', async () => {
  const host = await testHost();
  const { coach, gameId, players, pass } = await setUpClass(host, { teams: { yasmine: ['yasmine'], Byrsa: ['hedi'] } });
  const userId = players[0]!.id;
  await players[0]!.api('PUT /v1/users/:userId', { userId, body: { email: 'zouari@example.org' } });
  await pass();
  const override = { mark: 10, comment: 'Was in hospital' };
  await coach.api('PUT /v1/games/:gameId/marks/:userId/override', { gameId, userId, body: { override } });
  await coach.api('POST /v1/rounds/restart/:gameId', { gameId });
  await coach.api('DELETE /v1/games/:gameId', { gameId });
  const traces = () =>
    inStore(host, (store) => store.prepare<[], Buffer>('select file from keptGames').pluck().all()).flatMap(
      (file) =>
        gunzipSync(file)
          .toString('latin1')
          .match(/yasmine|zouari|hospital|argon2/g) ?? [],
    );
  expect(new Set(traces())).toEqual(new Set(['yasmine', 'zouari', 'hospital']));

  await coach.api('DELETE /v1/users/:userId', { userId });
  expect(traces()).toEqual([]);
  await bringBack(coach, (await copiesOf(coach))[1]!.id);
  expect((await portraitOf(coach, gameId)).companies).toMatchObject([
    { name: `Anonymous ${userId}`, players: [], standing: { value: expect.any(Number) } },
    { name: 'Byrsa', players: ['hedi'] },
  ]);
});
