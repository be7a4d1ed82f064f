import { expect, test } from 'vitest';
import { createApi } from '@shared/api/client';
import { keptStaffActions } from '@shared/api/schemas/settings';
import { createCoach, createOwner, password, setUpClass } from '../support/class';
import { testHost } from '../support/host';
import { gameFile, inStore } from '../support/saved-files';

const teams = { Atlas: ['amira'], Byrsa: ['hedi'] };

test('a criterion moves the market from the open quarter on', async () => {
  const { coach, gameId, players, pass } = await setUpClass(await testHost(), { teams });
  const amira = players[0]!;
  const weighPrice = (coefficient: number) =>
    coach.api('PUT /v1/criteria/game/:gameId', { gameId, body: { fields: [{ name: 'price', coefficient }] } });
  await weighPrice(0.2);
  await amira.decide({ price: 80 });
  await pass();
  const [first] = await amira.results();
  await weighPrice(3);
  await pass();

  const results = await amira.results();
  expect(results[0]).toEqual(first);
  expect(results[1]!.demand).toBeGreaterThan(first!.demand * 1.2);
  await expect(weighPrice(3.5)).rejects.toMatchObject({ details: { field: 'fields.price', problem: 'out-of-range' } });
});

test('a coach manages a game only once assigned to it', async () => {
  const { coach: owner, gameId, players } = await setUpClass(await testHost(), { teams, start: false });
  const coach = await createCoach(owner);
  const assign = (by: typeof owner, adminId: number) =>
    by.api('POST /game/assignAdmin', { query: { gameId, adminId } });
  await expect(assign(coach, coach.id)).rejects.toMatchObject({ status: 403 });
  await expect(coach.api('DELETE /v1/games/:gameId', { gameId })).rejects.toMatchObject({ status: 403 });
  await expect(assign(owner, players[0]!.id)).rejects.toMatchObject({ code: 'games.not-a-coach' });

  await assign(owner, coach.id);
  expect(await coach.api('DELETE /v1/games/:gameId', { gameId })).toMatchObject({ archived: false });
  await expect(owner.api('GET /v1/games/:gameId', { gameId })).rejects.toMatchObject({ status: 404 });
});

test('a played game is archived: its timers and joining stop, and it comes back whole', async () => {
  const host = await testHost();
  const owner = await createOwner(host);
  const [coach, stranger] = [await createCoach(owner), await createCoach(owner, 'stranger')];
  const { game, gameId, players, pass, round } = await setUpClass(host, { coach, teams });
  await pass();
  const results = await players[0]!.results();
  await coach.api('PUT /v1/games/:gameId', { gameId, body: { passesDaily: 1, hour: 12 } });
  const erase = (by: typeof owner) => by.api('DELETE /v1/archived_games/:gameId', { gameId });
  const remove = () => coach.api('DELETE /v1/games/:gameId', { gameId });
  const knock = () => createApi(host.playerUrl)('GET /v1/join/:code', { code: game.joinCode! });
  await expect(erase(owner)).rejects.toMatchObject({ status: 404 });

  expect([await remove(), await remove()]).toMatchObject([{ archived: true }, { archived: true }]);
  host.clock.advance(48 * 60 * 60 * 1000);
  await host.current().tick();
  await expect(knock()).rejects.toMatchObject({ code: 'joining.unknown-code' });
  expect(await coach.api('GET /v1/gamesadmin/:adminId', { adminId: 0 })).toEqual([]);
  expect(await coach.api('GET /v1/archived_games')).toMatchObject([{ id: gameId }]);
  expect(await stranger.api('GET /v1/archived_games')).toEqual([]);

  await coach.api('POST /v1/archived_games/:gameId/restore', { gameId });
  await host.current().tick();
  expect((await round()).quarter).toBe(2);
  expect(await players[0]!.results()).toEqual(results);
  expect(await knock()).toMatchObject({ id: gameId });

  await remove();
  await expect(erase(coach)).rejects.toMatchObject({ status: 403 });
  await erase(owner);
  expect(await owner.api('GET /v1/archived_games')).toEqual([]);
});

test('the log holds each staff write that succeeded, and nothing that was sent', async () => {
  const host = await testHost();
  const { coach: owner, gameId, players, pass } = await setUpClass(host, { teams });
  await players[0]!.decide({ price: 95 });
  await pass();
  await expect(owner.api('DELETE /v1/products/:productId', { productId: 1 })).rejects.toThrow();
  const { id: menuId } = await owner.api('POST /v1/menus', { body: { name: 'Handouts' } });
  await owner.api('DELETE /v1/menus/:menuId', { menuId });

  const log = await owner.api('GET /v1/staff_actions');
  const inGame = { game: { id: gameId }, label: 'Workshop' };
  expect(log).toMatchObject([
    { route: 'DELETE /v1/menus/:menuId', label: 'Handouts', actor: { name: 'owner' } },
    { route: 'POST /v1/menus', label: 'Handouts', created: true },
    { route: 'POST /v1/rounds/pass/:gameId', ...inGame },
    { route: 'POST /v1/rounds/pass0/:gameId', ...inGame },
    { route: 'POST /v1/invit/game/:gameId', ...inGame },
    { route: 'POST /v1/multiple_users' },
    { route: 'POST /v1/game', ...inGame },
  ]);
  expect(JSON.stringify(log)).not.toMatch(password);
  await expect((await createCoach(owner)).api('GET /v1/staff_actions')).rejects.toMatchObject({ status: 403 });
});

test("an erased person's name leaves the log", async () => {
  const owner = await createOwner(await testHost());
  const body = { username: 'amira', email: 'amira@example.org', age: 30, password };
  const { id: userId } = await owner.api('POST /v1/users', { body });
  expect(await owner.api('GET /v1/staff_actions')).toMatchObject([{ user: { id: userId, name: 'amira' } }]);

  await owner.api('DELETE /v1/users/:userId', { userId });
  const log = await owner.api('GET /v1/staff_actions');
  expect(log).toMatchObject([{ user: { id: userId } }, { user: { id: userId } }]);
  expect(JSON.stringify(log)).not.toContain('amira');
});

test('the log names the game that a file brought', async () => {
  const { coach, gameId } = await setUpClass(await testHost(), { teams });
  const file = await gameFile(coach, gameId);
  const { id } = await coach.api('POST /v1/game_files', { file, body: { existing: 'copy' } });
  expect((await coach.api('GET /v1/staff_actions'))[0]).toMatchObject({ game: { id }, label: 'Workshop (2)' });
});

test('a full log drops its oldest entry for each new one', async () => {
  const host = await testHost();
  const owner = await createOwner(host);
  const addMenu = (name: string) => owner.api('POST /v1/menus', { body: { name } });
  await addMenu('First');
  await addMenu('Second');
  inStore(host, (store) =>
    store.exec(`
      with recursive ids(id) as (select 3 union all select id + 1 from ids where id < ${keptStaffActions})
      insert into staffLog (createdAt, actorId, route, created) select createdAt, actorId, route, created
      from ids, staffLog where label = 'First'`),
  );
  await addMenu('Latest');

  const log = await owner.api('GET /v1/staff_actions', { query: { limit: keptStaffActions + 1 } });
  expect([log.length, log[0]?.label, log.at(-1)?.label]).toEqual([keptStaffActions, 'Latest', 'Second']);
});
