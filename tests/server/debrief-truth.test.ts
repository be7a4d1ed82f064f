import { describe, expect, it } from 'vitest';
import type { Debrief } from '@shared/api/schemas/debrief';
import { testHost } from '../support/host';
import { roomCalls } from '../support/room-calls';
import { stageGame } from '../support/staged-game';

type Plans = Parameters<typeof stageGame>[1];

async function staged(plans: Plans, staging?: Parameters<typeof stageGame>[2]) {
  const game = await stageGame(await testHost(), plans, staging);
  const reset = (name: string) =>
    game.coach.api('PUT /v1/reset_game/company/:companyId', { companyId: game.idOf(name) });
  return { ...game, reset, room: roomCalls(game.coach, game.gameId) };
}

const codesOf = ({ talkingPoints }: Debrief) => talkingPoints.map(({ code }) => code);
const leadsOf = ({ turningPoints }: Debrief) => turningPoints.filter(({ kind }) => /lead/i.test(kind));
const soldOut = { production: 1500 };

describe('the coach’s help', () => {
  const plans = { A: [{}, {}], B: [{ price: 118 }], C: [{ price: 122 }] };

  it('earns a company no clear lead, no comeback and no credit for its strategy', async () => {
    const unaided = await (await staged(plans)).debrief();
    const last = unaided.companies.at(-1)!;
    const { debrief, idOf } = await staged(plans, { grants: [[last.name!, 2, 200_000]] });
    const aided = await debrief();
    const companyId = idOf(last.name!);
    expect(aided.companies[0]).toMatchObject({ id: companyId, rank: 1 });
    // The grant also saved it the interest on an overdraft.
    expect(Math.abs(aided.companies[0]!.earned! - last.value)).toBeLessThan(0.05 * 200_000);
    expect(codesOf(aided)).not.toContain('clearLead');
    expect(codesOf(aided)).not.toContain('comeback');
    expect(leadsOf(aided).at(-1)).toMatchObject({ companyId, help: [{ companyId, adjusted: 200_000 }] });
  });

  it('makes no comeback of the fines of those ahead, and is named where they are passed', async () => {
    const grants: [string, number, number][] = [
      ['A', 2, -200_000],
      ['B', 2, -200_000],
    ];
    const { debrief, idOf } = await staged({ A: [{}, {}], B: [{}], C: [{ price: 120 }] }, { grants });
    const told = await debrief();
    expect(told.companies[0]!.name).toBe('C');
    expect(codesOf(told)).not.toContain('comeback');
    expect(codesOf(told)).not.toContain('clearLead');
    expect(leadsOf(told).at(-1)).toMatchObject({ companyId: idOf('C'), help: [{ adjusted: -200_000 }] });
    expect(told.talkingPoints.find(({ code }) => code === 'overdrawn')!.help).toMatchObject([{ adjusted: -200_000 }]);
  });

  it('is named beside a lead that stands without it', async () => {
    const { debrief, idOf } = await staged({ A: [{}], B: [{ price: 200 }] }, { grants: [['A', 1, 1000]] });
    const help = [{ companyId: idOf('A'), adjusted: 1000 }];
    expect((await debrief()).talkingPoints[0]).toMatchObject({ code: 'clearLead', help });
  });

  it('does not decide whether Planet paid', async () => {
    const green = { A: [{ recycledShare: 100 }], B: [{}] };
    expect(codesOf(await (await staged(green, { grants: [['A', 1, 300_000]] })).debrief())).toContain('planetCost');
  });

  it('lets neither a reset company nor a latecomer overtake, or stand for a strategy', async () => {
    const { debrief, reset, room, pass } = await staged({
      A: [{ price: 170 }],
      B: [{ price: 180 }],
      C: [{ price: 200 }],
    });
    await reset('C');
    await room.addBots(1);
    await pass();
    const told = await debrief();
    expect(told.companies.map(({ since }) => since)).toEqual([2, 2, 1, 1]);
    expect(leadsOf(told).map(({ quarter }) => quarter)).toEqual([1]);
    expect(codesOf(told)).not.toContain('comeback');
    // Two against two: the group that started first is the class.
    expect(told.companies.map(({ earned, value }) => earned === value)).toEqual([false, false, true, true]);
  });

  it('credits a reset leader with no clear lead, and sees no price war in resets', async () => {
    const { debrief, reset, pass } = await staged({ A: [{ price: 190 }], B: [{ price: 200 }] });
    await reset('B');
    await pass();
    expect(codesOf(await debrief())).not.toContain('clearLead');
    const both = await staged({ A: [{ price: 190 }], B: [{ price: 200 }] });
    await Promise.all(['A', 'B'].map(both.reset));
    await both.pass();
    expect(codesOf(await both.debrief())).not.toContain('priceWar');
  });
});

it('compares a company alone with nobody', async () => {
  const told = await (await staged({ A: [{}, { price: 200 }] })).debrief();
  expect(told.turningPoints).toMatchObject([{ kind: 'slump', rivalGain: null }]);
});

it('gives tied leaders no lead, and neither is said to be the biggest or the richest', async () => {
  const rival = { price: 80, recycledShare: 70, trainingBudget: 10_000, womenShare: 50 };
  const told = await (await staged({ A: [soldOut], B: [soldOut], C: [rival] })).debrief();
  expect(told.companies.map(({ rank }) => rank)).toEqual([1, 1, 3]);
  expect(leadsOf(told)).toEqual([]);
  expect(told.talkingPoints[0]).toMatchObject({ code: 'closeRace', figures: { margin: 0 } });
  expect(codesOf(told)).not.toContain('shareNotValue');
  expect(codesOf(told)).not.toContain('otherWinner');
});

it('does not deal companies with one score into a better and a worse half', async () => {
  const told = await (
    await staged({ A: [{ recycledShare: 70 }], B: [soldOut], C: [{ ...soldOut, advertising: 90_000 }] })
  ).debrief();
  expect(codesOf(told).filter((code) => code.startsWith('planet'))).toEqual([]);
});

it('does not say that a company kept its plan when it took a loan, nor that it changed it when the loan was not repeated', async () => {
  const plan = { price: 200, production: 500, newLoan: 50_000 };
  const movesOf = async (plans: Plans) => leadsOf(await (await staged(plans)).debrief()).at(-1);
  expect(await movesOf({ A: [{ newLoan: 50_000 }], B: [plan] })).toMatchObject({
    moves: [{ field: 'newLoan', to: 50_000 }],
  });
  const overtaking = await movesOf({
    A: [{ newLoan: 50_000, price: 120 }],
    B: [{}, { price: 200, advertising: 100_000 }],
  });
  expect(overtaking).toMatchObject({ kind: 'leadChange', moves: [] });
});

it('blames no team for a forecast that it never made', async () => {
  const { players, debrief } = await staged({ A: [{ price: 200 }], B: [{}] });
  expect((await players[0]!.results())[0]!.forecastAccuracy).toBeLessThan(60);
  expect(codesOf(await debrief())).not.toContain('forecastMiss');
});
