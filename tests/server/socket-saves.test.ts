import { expect, test } from 'vitest';
import { setUpClass } from '../support/class';
import { testHost } from '../support/host';
import { listenAs } from '../support/live';

async function classOnSockets(options = {}) {
  const host = await testHost();
  const game = await setUpClass(host, { teams: { Atlas: ['amira', 'sami'], Byrsa: ['hedi'] }, ...options });
  const [amira, sami, hedi] = game.players as [Player, Player, Player];
  const sheet = { roundId: (await game.round()).id, companyId: amira.companyId };
  return { host, ...game, amira, sami, hedi, sheet, phone: await listenAs(amira) };
}
type Player = Awaited<ReturnType<typeof setUpClass>>['players'][number];

const refusal = (code: string, details = {}) => ({ code, details });

test('a save on the socket is stored, attended and told to every other device of the team', async () => {
  const { host, amira, sami, hedi, sheet, phone } = await classOnSockets();
  const [tablet, teammate, rival] = [await listenAs(amira), await listenAs(sami), await listenAs(hedi)];
  await sami.validate();
  await Promise.all([phone, tablet, teammate].map(({ next }) => next('decisions-changed')));

  expect(await phone.save(sheet, { values: { price: 117 }, seen: { price: null } })).toEqual({ ready: false });

  for (const { next } of [tablet, teammate]) {
    expect(await next('decisions-changed')).toMatchObject({ values: { price: 117 }, by: { id: amira.id } });
  }
  await Promise.all([phone.settled(), rival.settled()]);
  const edits = ({ pushes }: typeof phone) => pushes.filter(({ type }) => type === 'decisions-changed');
  expect([edits(phone).length, edits(rival).length]).toEqual([1, 0]);
  await host.restart();
  expect(await amira.workspace()).toMatchObject({ values: { price: 117 }, ready: false });
});

test('a repeat withdraws no validation, and a late edit replaces nothing unseen', async () => {
  const { amira, sami, sheet, phone, pass } = await classOnSockets();
  const edit = { values: { price: 117 }, seen: { price: null } };
  await phone.save(sheet, edit);
  await sami.validate();
  expect(await phone.save(sheet, edit)).toEqual({ ready: true });

  await sami.decide({ price: 125 });
  await expect(phone.save(sheet, edit)).rejects.toMatchObject(refusal('decision-changed', { field: 'price' }));
  await pass();
  await expect(phone.save(sheet, { values: { price: 99 } })).rejects.toMatchObject(refusal('quarter-closed'));
  expect((await amira.workspace()).values.price).toBe(125);
});

test('an answer keeps its place among the teammates’ edits', async () => {
  const { sami, sheet, phone } = await classOnSockets();
  const teammate = await listenAs(sami);
  for (let price = 100; price < 120; price += 2) {
    phone.pushes.length = 0;
    const devices = price % 4 ? [phone, teammate] : [teammate, phone];
    await Promise.all(devices.map((device) => device.save(sheet, { values: { price: price + +(device === phone) } })));
    await phone.settled();
    const last = phone.pushes.findLast(({ type }) => type === 'saved' || type === 'decisions-changed');
    expect((await sami.workspace()).values.price).toBe(price + +(last?.type === 'saved'));
  }
});

test('a bad save is refused as it is over HTTP, and leaves the socket open', async () => {
  const { amira, hedi, sheet, phone } = await classOnSockets();
  const before = await amira.workspace();
  const route = 'PUT /v1/decisions/game/:roundId/criteria/:parentName/company/:companyId';
  const tries = [
    [sheet, { values: { price: 1e9, advertising: 5000 } }],
    [sheet, { values: { price: '12' } }],
    [sheet, { values: { nonsense: 1 } }],
    [sheet, { values: { researchBudget: 1 } }],
    [sheet, { values: { 'bid:none': 1 } }],
    [sheet, { values: {}, seen: { nonsense: 1 } }],
    [sheet, {}],
    [{ ...sheet, companyId: hedi.companyId }, { values: { price: 110 } }],
    [{ ...sheet, companyId: 999 }, { values: { price: 110 } }],
    [{ ...sheet, roundId: 999 }, { values: { price: 110 } }],
  ] as const;

  for (const [ids, body] of tries) {
    const overHttp = await amira.api(route, { ...ids, parentName: 'all', body } as never).catch((error) => error);
    expect(overHttp.status).toBeGreaterThanOrEqual(400);
    const { status, code, details } = overHttp;
    await expect(phone.save(ids, body), code).rejects.toMatchObject({ status, code, details });
  }
  expect(await amira.workspace()).toEqual(before);
  expect((await hedi.workspace()).authors).toEqual({});
});

test('a save that names no round closes the socket, as any unknown message does', async () => {
  const { sheet, phone } = await classOnSockets();
  await expect(phone.save({ ...sheet, roundId: 0 }, { values: {} })).rejects.toMatchObject(refusal('unreachable'));
  expect(await phone.closed).toBe(1008);
});

test('a save needs a token that is still good, a seat and a game that is not archived', async () => {
  const { host, coach, gameId, amira, sami, sheet, phone } = await classOnSockets();
  const [teammate, desk] = [await listenAs(sami), await listenAs(coach)];
  const edit = { values: { price: 110 } };

  await expect(desk.save(sheet, edit)).rejects.toMatchObject(refusal('forbidden'));
  await expect(phone.save(sheet, edit, coach.session.token)).rejects.toMatchObject(refusal('staff-use-console'));
  await expect(phone.save(sheet, edit, '')).rejects.toMatchObject(refusal('signed-out'));
  await coach.api('DELETE /v1/games/:gameId/players/:userId', { gameId, userId: sami.id });
  await expect(teammate.save(sheet, edit)).rejects.toMatchObject(refusal('forbidden'));
  await coach.api('POST /v1/games/:gameId/archive', { gameId, body: { archived: true } });
  await expect(phone.save(sheet, edit)).rejects.toMatchObject(refusal('game-archived'));
  expect((await amira.workspace()).authors).toEqual({});

  const { token } = amira.session;
  host.clock.advance(3_600_000);
  await expect(phone.save(sheet, edit, token)).rejects.toMatchObject(refusal('signed-out'));
});
