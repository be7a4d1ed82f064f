import { describe, expect, it } from 'vitest';
import { createCoach } from '../support/class';
import { listenAs } from '../support/live';
import { hours, minutes, seconds, timedClass } from '../support/timed-class';

describe('the daily pass', () => {
  it("fires at the host's hour, once a day, until the mode is manual again", async () => {
    const { coach, gameId, daily, wait } = await timedClass({}, { timeZone: 'Africa/Tunis' });
    await daily(18);
    expect(await wait('2030-01-07T16:59:59Z')).toBe(1);
    expect(await wait(1 * seconds)).toBe(2);
    expect(await wait(23 * hours)).toBe(2);
    expect(await wait(1 * hours)).toBe(3);
    await coach.api('PUT /v1/games/:gameId', { gameId, body: { passesDaily: 0 } });
    expect(await wait(48 * hours)).toBe(3);
  });

  it('counts from the start of the game, and stops at its end', async () => {
    const { coach, gameId, daily, wait, round, timing } = await timedClass({ start: false, game: { quarterCount: 1 } });
    await daily(10);
    await wait(50 * hours);
    await coach.api('POST /v1/rounds/pass0/:gameId', { gameId });
    await wait(1 * seconds);
    expect((await round()).status).toBe('open');
    await wait(23 * hours);
    await wait(24 * hours);
    expect(await round()).toMatchObject({ quarter: 1, status: 'closed' });
    expect(await timing()).toMatchObject({ scheduled: null, paused: null });
  });

  it('passes once on the night when its hour does not exist', async () => {
    const { daily, wait, timing } = await timedClass({}, { start: '2030-03-30T12:00:00Z', timeZone: 'Europe/Paris' });
    await daily(2);
    expect(await wait('2030-03-31T00:59:59Z')).toBe(1);
    expect(await wait('2030-03-31T01:00:00Z')).toBe(2);
    expect((await timing()).scheduled?.date).toBe('2030-04-01T00:00:00.000Z');
  });

  it('passes once on the night when its hour comes twice', async () => {
    const { daily, wait, timing } = await timedClass({}, { start: '2030-10-26T12:00:00Z', timeZone: 'Europe/Paris' });
    await daily(2);
    await wait('2030-10-27T00:00:00Z');
    await wait('2030-10-27T01:00:00Z');
    expect(await wait('2030-10-27T02:00:00Z')).toBe(2);
    expect((await timing()).scheduled?.date).toBe('2030-10-28T01:00:00.000Z');
  });
});

describe('a dated pass', () => {
  it('survives a restart, warns the players and fires once', async () => {
    const { host, players, gameId, schedule, wait, outcomes } = await timedClass();
    expect(await schedule('01/08/2030', 14)).toMatchObject({ game: gameId, date: '2030-01-08', hour: 14 });
    await host.restart();
    const phone = await listenAs(players[0]!);
    expect(await wait('2030-01-08T13:00:00Z')).toBe(1);
    expect((await phone.next('notification')).notification).toMatchObject({
      kind: 'deadline',
      details: { minutes: 60 },
    });
    expect(await wait(1 * hours)).toBe(2);
    expect(await wait(1 * hours)).toBe(2);
    expect(await outcomes()).toEqual(['passed']);
  });

  it('keeps its hour from week to week when summer time begins', async () => {
    const { schedule, wait } = await timedClass({}, { start: '2030-03-25T08:00:00Z', timeZone: 'Europe/Paris' });
    await schedule('03/29/2030', 18, 2);
    expect(await wait('2030-03-29T16:59:59Z')).toBe(1);
    expect(await wait('2030-03-29T17:00:00Z')).toBe(2);
    expect(await wait('2030-04-05T15:59:59Z')).toBe(2);
    expect(await wait('2030-04-05T16:00:00Z')).toBe(3);
  });

  it('passes one quarter when it falls on the daily hour', async () => {
    const { schedule, daily, wait } = await timedClass();
    await daily(14);
    await schedule('01/07/2030', 14);
    expect(await wait(5 * hours)).toBe(2);
    expect(await wait(1 * minutes)).toBe(2);
  });

  it('is refused in the past, twice, or on a day that does not exist', async () => {
    const { schedule, outcomes } = await timedClass();
    await schedule('01/08/2030', 9);
    await expect(schedule('01/07/2030', 9)).rejects.toMatchObject({ code: 'setup.pass-in-past' });
    await expect(schedule('2030-01-08', 9)).rejects.toMatchObject({ code: 'setup.pass-exists' });
    for (const [date, hour] of [
      ['02/30/2030', 9],
      ['25/01/2030', 9],
      ['01/09/2030', 24],
    ] as const) {
      await expect(schedule(date, hour)).rejects.toMatchObject({ code: 'invalid-input' });
    }
    expect(await outcomes()).toEqual(['pending']);
  });

  it("can be deleted, by the game's coach only", async () => {
    const { coach, schedule, wait } = await timedClass();
    const pass = { roundPassId: (await schedule('01/07/2030', 10)).id };
    const stranger = await createCoach(coach);
    await expect(stranger.api('DELETE /v1/round_passes/:roundPassId', pass)).rejects.toMatchObject({
      code: 'forbidden',
    });
    await coach.api('DELETE /v1/round_passes/:roundPassId', pass);
    expect(await wait(2 * hours)).toBe(1);
  });
});

describe('after sleeping through deadlines', () => {
  it('one quarter passes, and the class has time before the next', async () => {
    const { host, schedule, daily, wait, outcomes } = await timedClass();
    await daily(18);
    await schedule('01/07/2030', 12, 3);
    await host.restart();
    expect(await wait('2030-01-15T17:44:00Z')).toBe(1);
    expect(await wait(15 * minutes)).toBe(2);
    expect(await outcomes()).toEqual(['passed', 'skipped', 'pending']);
    expect(await wait(1 * minutes)).toBe(2);
    expect(await wait(24 * hours)).toBe(3);
  });
});

describe('a paused game', () => {
  it('passes nothing, and catches nothing up when it resumes', async () => {
    const { schedule, daily, setTiming, wait, outcomes } = await timedClass();
    await daily(18);
    await schedule('01/08/2030', 12);
    expect(await setTiming({ paused: true })).toMatchObject({ paused: 'coach', scheduled: null });
    expect(await wait(72 * hours)).toBe(1);
    expect(await outcomes()).toEqual(['skipped']);
    expect(await setTiming({ paused: false })).toMatchObject({ paused: null, scheduled: { remainingMs: 9 * hours } });
    expect(await wait(1 * seconds)).toBe(1);
    expect(await wait(9 * hours)).toBe(2);
  });
});

describe('an automatic pass that fails', () => {
  it('leaves the quarter open, pauses the game and tells the coach', async () => {
    const { coach, gameId, daily, wait, timing } = await timedClass({ teams: {} });
    await daily(10);
    const desk = await listenAs(coach);
    expect(await wait(1 * hours)).toBe(1);
    expect((await desk.next('notification')).notification).toMatchObject({
      kind: 'pass-failed',
      details: { quarter: 1, cause: 'no-companies' },
    });
    expect(await coach.api('GET /v1/notifications')).toMatchObject([{ kind: 'pass-failed', read: false }]);
    expect(await timing()).toMatchObject({ paused: 'failure', failure: 'no-companies' });
    const [latest] = await coach.api('GET /v1/games/:gameId/log', { gameId });
    expect(latest).toMatchObject({ action: 'quarters.failure', by: null });
  });
});
