import { expect, it } from 'vitest';
import { awardFor, type AwardName } from '../../desktop/console/projector/awards';
import { testHost } from '../support/host';
import { roomCalls } from '../support/room-calls';
import { stageGame } from '../support/staged-game';

const names: AwardName[] = ['climb', 'gain', 'share', 'people', 'profit', 'planet'];
const soldOut = { production: 1500 };

async function staged(...[plans, staging]: [Parameters<typeof stageGame>[1], Parameters<typeof stageGame>[2]?]) {
  const game = await stageGame(await testHost(), plans, staging);
  const room = roomCalls(game.coach, game.gameId);
  const award = async (name: AwardName) => awardFor(name, (await room.projection()).ranking);
  const winners = async (name: AwardName) => (await award(name))?.winners.map((winner) => winner.name).sort();
  return { ...game, room, award, winners };
}

it.each([
  ['a company alone', { A: [{}, {}] }],
  ['a class that is level', { A: [soldOut], B: [soldOut], C: [soldOut] }],
])('%s wins no award', async (_, plans) => {
  const { award } = await staged(plans);
  for (const name of names) expect(await award(name), name).toBeUndefined();
});

it('a tie shares the award', async () => {
  const green = { ...soldOut, recycledShare: 70 };
  const { winners } = await staged({ A: [green], B: [soldOut], C: [green] });
  expect(await winners('planet')).toEqual(['A', 'C']);
});

it('a grant, a fine or a reset is neither the best climb nor the best quarter', async () => {
  const { coach, room, idOf, pass, winners } = await staged({
    A: [{}],
    B: [{ price: 150 }],
    C: [{ price: 170 }],
    D: [{ price: 200 }],
  });
  await room.adjust(idOf('B'), -100_000);
  await room.adjust(idOf('C'), 400_000);
  await coach.api('PUT /v1/reset_game/company/:companyId', { companyId: idOf('D') });
  await pass();
  const { ranking } = await room.projection();
  expect(ranking[0]).toMatchObject({ name: 'C', previousRank: 3 });
  expect(ranking.find(({ name }) => name === 'D')!.previousRank).toBeNull();
  expect(await winners('climb')).toBeUndefined();
  expect(await winners('gain')).toEqual(['A']);
});

it('nor does an earlier grant buy the Profit award', async () => {
  const { room, idOf, pass, winners } = await staged({ A: [{}], B: [{ price: 100 }] });
  expect(await winners('profit')).toEqual(['A']);
  await room.adjust(idOf('B'), 400_000);
  await pass(2);
  const [granted, other] = (await room.projection()).ranking;
  expect(granted!.scores.profit).toBeGreaterThan(other!.scores.profit + 1);
  expect(await winners('profit')).toBeUndefined();
});

it('a climb of its own is the best climb', async () => {
  const { winners } = await staged({ A: [{}, { price: 200 }], B: [{ price: 125 }, { price: 106 }] });
  expect(await winners('climb')).toEqual(['B']);
});

it('an award says so when a bot did better', async () => {
  const { room, pass, award } = await staged({ A: [{ price: 150 }], B: [{ price: 170 }] });
  await room.addBots(1);
  await pass();
  expect(await award('share')).toMatchObject({ winners: [{ name: 'A' }], amongTeams: true });
});
