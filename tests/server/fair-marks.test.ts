import { expect, test } from 'vitest';
import { createOwner, setUpClass } from '../support/class';
import { testHost } from '../support/host';
import { editStore, fixSeed } from '../support/large-game';
import { markCalls } from '../support/mark-calls';
import { classes, habits, marksOfClass } from '../support/marked-class';
import { roomCalls } from '../support/room-calls';

test.each([1, 2, 3])(
  'at level %i, doing nothing gets under 10 and sound play at least 12',
  async (level) => {
    const host = await testHost();
    const coach = await createOwner(host);
    const formats = [1, 2, 3, 4, 5, 6].flatMap((product) => [4, 8].map((quarters) => ({ level, product, quarters })));
    for (const [index, format] of formats.entries()) {
      const seed = 100 * level + index;
      for (const { habit, mark } of await marksOfClass(host, coach, classes[(index + level) % classes.length], {
        ...format,
        seed,
      })) {
        const label = `${habit} in ${JSON.stringify(format)}`;
        if (habit === 'validates' || habit === 'resaves') expect(mark, label).toBeLessThan(10);
        else if (habit !== 'wild') expect(mark, label).toBeGreaterThanOrEqual(12);
      }
    }
  },
  60_000,
);

async function twoTeams(game = {}) {
  const host = await testHost();
  const setUp = await setUpClass(host, { teams: { Atlas: ['amira', 'sami'], Byrsa: ['hedi'] }, game });
  const {
    coach,
    gameId,
    players: [amira, sami, hedi],
  } = setUp;
  await editStore(host, (db) => fixSeed(db, gameId));
  return { ...setUp, amira, sami, hedi, marks: markCalls(coach, gameId), room: roomCalls(coach, gameId) };
}

test('a company that nobody touches is its own untouched plan, whatever the coach does to the game', async () => {
  const { coach, gameId, amira, hedi, marks, room, pass } = await twoTeams();
  const play = () => habits.strong(amira).then(() => pass());
  await room.addBots(2);
  await play();
  await room.adjust(hedi.companyId, -250_000);
  await play();
  await coach.api('PUT /v1/games/:gameId', { gameId, body: { level: 3, quarterCount: 8 } });
  const late = await room.addPlayer('Late');
  await play();
  await coach.api('POST /v1/rounds/undo/:gameId', { gameId, body: {} });
  await play();
  await coach.api('PUT /v1/reset_game/company/:companyId', { companyId: hedi.companyId });
  await play();
  await play();

  for (const [player, played] of [
    [hedi, 5],
    [late, 3],
  ]) {
    const { quarters, scores } = await marks.of(player);
    expect(quarters).toHaveLength(played);
    for (const { gain, untouched } of quarters) expect(untouched).toEqual({ gain, plan: true, forecast: true });
    expect(scores.value).toBe(0);
  }
});

test("a bot's work is not its team's lead", async () => {
  const { coach, amira, marks, pass } = await twoTeams();
  await amira.decide({ price: 140 });
  await pass();
  await coach.api('PUT /v1/companies/:companyId', { companyId: amira.companyId, body: { bot: 'medium' } });
  await pass(2);
  await coach.api('PUT /v1/companies/:companyId', { companyId: amira.companyId, body: { bot: null } });
  const { quarters, scores } = await marks.of(amira);
  for (const { gain, untouched } of quarters.slice(1)) expect(untouched.gain).toBeCloseTo(gain);
  expect(scores.value).toBe(0);
});

test('the untouched plan earns what What if gives for the starter plan', async () => {
  const { coach, amira, hedi, marks, pass } = await twoTeams();
  const { price, advertising } = (await amira.workspace()).values;
  await amira.decide({ price: 130, advertising: 30_000 });
  await hedi.decide({ price: 95 });
  await pass();

  const body = { quarter: 1, values: { price, advertising } };
  const { changed } = await coach.api('POST /v1/what_if/company/:companyId', { companyId: amira.companyId, body });
  expect(Math.abs((await marks.of(amira)).yardstick.untouchedValue - changed.companyValue)).toBeLessThan(3000);
});

test('only a changed number is a decision, and only a typed forecast counts whole, through a reopening too', async () => {
  const { coach, gameId, amira, sami, marks, pass } = await twoTeams();
  const quarters = [
    () => amira.decide({ price: 110 }),
    () => habits.resaves(amira),
    () => amira.decide({ price: 120 }).then(() => amira.decide({ price: 110 })),
    () => amira.decide({ salesForecast: 2000 }).then(() => amira.decide({ salesForecast: null })),
  ];
  for (const decide of quarters) {
    await decide();
    await sami.validate();
    await pass();
    await coach.api('POST /v1/rounds/undo/:gameId', { gameId, body: {} });
    await pass();
  }

  const { quarters: counted, scores, mark } = await marks.of(sami);
  expect(counted.map(({ untouched }) => untouched.plan)).toEqual([false, true, true, true]);
  expect(counted.map(({ untouched }) => untouched.forecast)).toEqual([true, false, true, true]);
  const [a, b, c, d] = (await amira.results()).map(({ forecastAccuracy }) => forecastAccuracy);
  expect(scores.forecastAccuracy).toBeCloseTo((a / 2 + b + c / 2 + d / 2) / 4, 1);
  expect(scores.attendance).toBe(62.5);
  expect((await marks.of(amira)).mark).toBe(mark);
});

test('validating a company that others made strong earns no value', async () => {
  const { amira, sami, hedi, marks, room, pass } = await twoTeams({ level: 3, quarterCount: 8 });
  for (let left = 4; left > 0; left--) await habits.strong(amira).then(() => pass());
  const heir = await room.addPlayer('Heir', amira.companyId);
  await room.move([amira.id, sami.id], hedi.companyId);
  await pass();
  await marks.attend(heir, 5, 'present');

  const { earnedValue, yardstick, scores, mark } = await marks.of(heir);
  expect(earnedValue).toBeGreaterThan(yardstick.untouchedValue);
  expect(scores.value).toBe(0);
  expect(mark).toBeLessThan(10);
});

test('a game file carries the untouched plan, and a forecast that the coach typed for a team on paper', async () => {
  const { coach, gameId, amira, marks, round, pass } = await twoTeams();
  await habits.strong(amira).then(() => pass());
  await coach.api('PUT /v1/decisions/game/:roundId/criteria/:parentName/company/:companyId', {
    ...{ roundId: (await round()).id, parentName: 'all', companyId: amira.companyId },
    body: { values: { price: 111, salesForecast: 2222 } },
  });
  const { blob: file } = await coach.api('POST /v1/game_files/game/:gameId', { gameId });
  const other = await createOwner(await testHost());
  const { id } = await other.api('POST /v1/game_files', { file });

  await pass();
  await other.api('POST /v1/rounds/pass/:gameId', { gameId: id });

  expect((await marks.of(amira)).quarters[1].untouched).toMatchObject({ plan: false, forecast: false });
  expect(await markCalls(other, id).all()).toEqual(await marks.all());
});
