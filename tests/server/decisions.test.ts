import { expect, test } from 'vitest';
import { forecastQuarter } from '@engine/forecast';
import { setUpClass } from '../support/class';
import { testHost } from '../support/host';
import { listenAs } from '../support/live';

const teams = { Atlas: ['amira', 'sami'], Byrsa: ['hedi'] };
const levelThree = { teams, game: { maxLevel: 3, level: 3 } } as const;
const sheetPath = '/v1/decisions/game/:roundId/criteria/:parentName/company/:companyId';

test('what a phone forecasts from its workspace is what closes, when sales are as forecast', async () => {
  const { players, pass } = await setUpClass(await testHost(), levelThree);
  const [amira] = players;
  await amira.decide({ newLoan: 50_000, marketStudy: 2, machines: 6, price: 101.125 });
  await pass();
  await amira.decide({ employees: 30, customerCreditDays: 120 });
  const { state, values, context, lastValues } = await amira.ruledWorkspace();
  expect(lastValues).toMatchObject({ newLoan: 50_000, marketStudy: 2 });
  expect(values).toMatchObject({ newLoan: 0, marketStudy: 0, machines: 6, price: 101.125 });

  await pass();
  const result = (await amira.results())[1];
  expect(result).toMatchObject(forecastQuarter(state, values, context, () => result.demand).metrics);
});

test('an edit reaches teammates under its author’s name, and no rival', async () => {
  const { coach, players, round } = await setUpClass(await testHost(), { teams });
  const [amira, sami, hedi] = players;
  const [teammate, rival] = await Promise.all([listenAs(sami), listenAs(hedi)]);
  await amira.validate();
  expect(await teammate.next('decisions-changed')).toMatchObject({ ready: true, by: { id: amira.id } });

  const sheet = { roundId: (await round()).id, companyId: amira.companyId, parentName: 'all' };
  await coach.api(`PUT ${sheetPath}`, { ...sheet, body: { values: { price: 99 } } });
  expect(await teammate.next('decisions-changed')).toMatchObject({ values: { price: 99 }, ready: false });
  expect((await sami.workspace()).authors).toEqual({ price: { id: coach.id, displayName: 'owner' } });

  await rival.settled();
  expect(rival.pushes.map(({ type }) => type)).not.toContain('decisions-changed');
  await expect(hedi.api(`GET ${sheetPath}`, sheet)).rejects.toMatchObject({ code: 'forbidden' });
});

test('a field taken back repeats last quarter, and one typed at that same value has an author', async () => {
  const { coach, gameId, players, pass } = await setUpClass(await testHost(), { teams });
  const [amira] = players;
  await amira.decide({ salesForecast: 2000 });
  await pass();
  await amira.decide({ salesForecast: 2000, price: 99 });
  expect(Object.keys((await amira.workspace()).authors)).toEqual(['salesForecast', 'price']);

  await amira.decide({ salesForecast: 3000 });
  await pass();
  await coach.api('POST /v1/rounds/undo/:gameId', { gameId, body: {} });
  expect((await amira.decide({ salesForecast: null })).values).toMatchObject({ salesForecast: 2000, price: 99 });
  const { authors, repeated } = await amira.workspace();
  expect(Object.keys(authors)).toEqual(['price']);
  expect(repeated.salesForecast).toBe(2000);
});

async function teamThatSees() {
  const room = await setUpClass(await testHost(), { teams });
  const [amira, sami] = room.players;
  const sheet = { roundId: (await room.round()).id, companyId: amira.companyId, parentName: 'all' };
  const save = (values, seen) => amira.api(`PUT ${sheetPath}`, { ...sheet, body: { values, seen } });
  const validate = (seen) =>
    amira.api('PUT /v1/decisions/game/:roundId/ready/company/:companyId', { ...sheet, body: { ready: true, seen } });
  return { ...room, amira, sami, save, validate };
}

test('neither an edit nor a validation passes over a value that its author had not seen', async () => {
  const { amira, sami, save, validate } = await teamThatSees();
  const changed = { code: 'decision-changed', status: 409, details: { field: 'price' } };
  await sami.decide({ price: 125 });
  await expect(validate({ price: null, machines: null })).rejects.toMatchObject(changed);
  await sami.validate();
  await expect(save({ machines: 6, price: 99 }, { machines: null, price: null })).rejects.toMatchObject(changed);
  await expect(save({ price: null }, { price: 110 })).rejects.toMatchObject(changed);
  expect(await amira.workspace()).toMatchObject({ values: { price: 125, machines: 5 }, ready: true });

  expect(await save({ machines: 6 }, { machines: null, price: null })).toMatchObject({ ready: false });
  expect((await save({ price: 99 }, { price: 125 })).values.price).toBe(99);
  expect(await validate({ price: 99, machines: 6, production: null })).toEqual({ ready: true });
});

test('a save sent again withdraws no validation, and is not too late after the close', async () => {
  const { sami, save, pass } = await teamThatSees();
  const again = (more?) => save({ price: 99, ...more }, { price: null });
  await again();
  await sami.validate();
  expect(await again()).toMatchObject({ ready: true });
  await pass();
  expect((await again()).values.price).toBe(99);
  await expect(again({ machines: 6 })).rejects.toMatchObject({
    code: 'quarter-closed',
    details: { field: 'machines' },
  });
});

test('a player’s other device hears of a save made from one that has no socket', async () => {
  const { amira } = await teamThatSees();
  const otherDevice = await listenAs(amira);
  await amira.decide({ price: 99 });
  expect(await otherDevice.next('decisions-changed')).toMatchObject({ values: { price: 99 } });
});

test('a refused save names its field and keeps nothing', async () => {
  const { players, round } = await setUpClass(await testHost(), { teams });
  const [amira] = players;
  const before = (await amira.workspace()).values;
  const sheet = { roundId: (await round()).id, companyId: amira.companyId, parentName: 'game-retail-price' };
  const save = (values) => amira.api(`PUT ${sheetPath}`, { ...sheet, body: { values: { price: 99, ...values } } });

  await expect(save({ machines: 3 })).rejects.toMatchObject({
    code: 'decision-unknown',
    details: { field: 'machines' },
  });
  await expect(save({ salesForecast: 1.5 })).rejects.toMatchObject({ code: 'decision-out-of-range' });
  await expect(amira.decide({ price: 99, newLoan: 1 })).rejects.toMatchObject({
    code: 'decision-locked',
    details: { field: 'newLoan', level: 2 },
  });
  expect((await amira.workspace()).values).toEqual(before);
  expect((await save({})).values).toEqual({ price: 99, salesForecast: before.salesForecast });
});

test('a quarter reopened for one company stays shut to the others', async () => {
  const { coach, gameId, players, pass } = await setUpClass(await testHost(), { teams });
  const [amira, , hedi] = players;
  await pass();
  await coach.api('POST /v1/rounds/undo/:gameId', { gameId, body: { companyIds: [amira.companyId] } });

  expect((await amira.decide({ price: 99 })).values.price).toBe(99);
  expect(await hedi.workspace()).toMatchObject({ locked: true, ready: true });
  await expect(hedi.decide({ price: 99 })).rejects.toMatchObject({ code: 'timing.locked' });
  await expect(hedi.validate(false)).rejects.toMatchObject({ code: 'timing.locked' });
});
