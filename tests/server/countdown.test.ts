import { describe, expect, it } from 'vitest';
import { query } from '@server/db/query';
import { editStore } from '../support/large-game';
import { hours, minutes, seconds, timedClass } from '../support/timed-class';

async function classWithCountdown(length: number) {
  const group = await timedClass();
  const { coach, gameId } = group;
  await group.countdown(length);
  const change = (body: { held?: boolean; addMinutes?: number }) =>
    coach.api('PUT /v1/timing/game/:gameId/countdown', { gameId, body });
  return { ...group, change };
}

describe('a countdown', () => {
  it('gives players a duration, warns them once, and closes its own quarter only', async () => {
    const { host, players, gameId, wait } = await classWithCountdown(10);
    const { api } = players[0]!;
    await wait(4 * minutes);
    await host.restart();
    expect((await api('GET /v1/timing/game/:gameId', { gameId })).countdown).toEqual({
      remainingMs: 6 * minutes,
      state: 'running',
    });
    await wait(4 * minutes);
    expect(await wait(2 * minutes - 1)).toBe(1);
    const warnings = (await api('GET /v1/notifications')).filter(({ kind }) => kind === 'deadline');
    expect(warnings.map(({ details }) => details.minutes)).toEqual([2]);
    expect(await wait(1)).toBe(2);
    expect(await wait(10 * minutes)).toBe(2);
    const own = api('POST /v1/timing/game/:gameId/countdown', { gameId, body: { minutes: 1 } });
    await expect(own).rejects.toMatchObject({ code: 'forbidden' });
  });

  it('can be held, extended and released', async () => {
    const { change, wait } = await classWithCountdown(10);
    await wait(7 * minutes);
    await change({ held: true });
    expect(await wait(1 * hours)).toBe(1);
    expect((await change({ addMinutes: 5 })).countdown).toEqual({ remainingMs: 8 * minutes, state: 'held' });
    await change({ held: false });
    expect(await wait(8 * minutes - 1)).toBe(1);
    expect(await wait(1)).toBe(2);
  });

  it('is frozen with its game', async () => {
    const { change, countdown, setTiming, wait } = await classWithCountdown(10);
    await wait(7 * minutes);
    await setTiming({ paused: true });
    expect(await wait(48 * hours)).toBe(1);
    await expect(countdown(5)).rejects.toMatchObject({ code: 'quarters.paused' });
    expect((await change({ addMinutes: 1 })).countdown).toEqual({ remainingMs: 4 * minutes, state: 'held' });
    expect((await setTiming({ paused: false })).countdown).toEqual({ remainingMs: 4 * minutes, state: 'running' });
    expect(await wait(4 * minutes)).toBe(2);
  });

  it('asks the coach when the host slept through it', async () => {
    const { change, timing, wait } = await classWithCountdown(10);
    expect(await wait(1 * hours)).toBe(1);
    expect((await timing()).countdown).toEqual({ remainingMs: 0, state: 'overdue' });
    expect((await change({ addMinutes: 5 })).countdown).toEqual({ remainingMs: 5 * minutes, state: 'running' });
    expect(await wait(5 * minutes)).toBe(2);
  });

  it('ends when it is cancelled or the coach passes first', async () => {
    const { coach, gameId, countdown, pass, wait } = await classWithCountdown(10);
    await coach.api('DELETE /v1/timing/game/:gameId/countdown', { gameId });
    expect(await wait(10 * minutes)).toBe(1);
    await countdown(10);
    await pass();
    expect(await wait(10 * minutes)).toBe(2);
  });
});

describe('passing when all are ready', () => {
  async function readyClass() {
    const group = await timedClass();
    await group.setTiming({ passWhenReady: true });
    const validateAll = async () => {
      for (const player of group.players) await player.validate();
      await group.wait(0);
    };
    return { ...group, validateAll };
  }

  it('waits for the last company, then fifteen seconds', async () => {
    const { coach, gameId, players, timing, wait, validateAll } = await readyClass();
    await players[0]!.validate();
    await wait(0);
    expect((await timing()).allReady).toBeNull();
    expect(await coach.api('GET /v1/rounds/not_ready/:gameId', { gameId })).toMatchObject([{ name: 'Byrsa' }]);
    await validateAll();
    expect(await wait(15 * seconds - 1)).toBe(1);
    expect(await wait(1)).toBe(2);
    expect(await wait(30 * seconds)).toBe(2);
  });

  it('does not wait for a company whose only player has been erased', async () => {
    const { coach, players, pass, wait } = await readyClass();
    await pass();
    await coach.api('DELETE /v1/users/:userId', { userId: players[1]!.id });
    await players[0]!.validate();
    await wait(0);
    expect(await wait(15 * seconds)).toBe(3);
  });

  it('waits neither for a bot nor for a company without players, but needs one validation', async () => {
    const { host, gameId, players, wait } = await readyClass();
    const [amira, hedi] = players;
    await editStore(host, (db) => {
      db.run(query.deleteFrom('seats').where('userId', '=', hedi!.id));
      db.run(query.insertInto('companies').values({ gameId, number: 3, name: 'Bot', bot: 'easy', firstQuarter: 1 }));
    });
    await amira!.validate();
    await wait(0);
    expect(await wait(15 * seconds)).toBe(2);
    await editStore(host, (db) => db.run(query.updateTable('companies').set({ bot: 'easy' })));
    await wait(0);
    expect(await wait(15 * seconds)).toBe(2);
  });

  it('stops when somebody edits', async () => {
    const { players, wait, validateAll } = await readyClass();
    await validateAll();
    await players[0]!.decide({ price: 110 });
    expect(await wait(15 * seconds)).toBe(1);
    await validateAll();
    expect(await wait(15 * seconds)).toBe(2);
  });

  it('can be cancelled for one quarter, through a pause and a restart', async () => {
    const { host, coach, gameId, pass, setTiming, timing, wait, validateAll } = await readyClass();
    await validateAll();
    await coach.api('DELETE /v1/timing/game/:gameId/all_ready', { gameId });
    await setTiming({ paused: true });
    await setTiming({ paused: false });
    await host.restart();
    await wait(15 * seconds);
    expect(await wait(15 * seconds)).toBe(1);
    expect(await timing()).toMatchObject({ keptOpen: true, allReady: null });
    await pass();
    expect((await timing()).keptOpen).toBe(false);
    await validateAll();
    expect(await wait(15 * seconds)).toBe(3);
  });

  it('stays cancelled when an edit came just before the click, until the coach asks for it again', async () => {
    const { coach, gameId, players, setTiming, wait, validateAll } = await readyClass();
    await validateAll();
    await players[0]!.decide({ price: 110 });
    await wait(0);
    await coach.api('DELETE /v1/timing/game/:gameId/all_ready', { gameId });
    await validateAll();
    expect(await wait(15 * seconds)).toBe(1);
    expect((await setTiming({ passWhenReady: true })).keptOpen).toBe(false);
    await wait(0);
    expect(await wait(15 * seconds)).toBe(2);
  });

  it('still waits fifteen seconds after the clock is set back', async () => {
    const { wait, validateAll } = await readyClass();
    await validateAll();
    await wait(-1 * hours);
    expect(await wait(15 * seconds)).toBe(2);
  });

  it('waits again after sleep, so that the coach can still cancel', async () => {
    const { wait, validateAll } = await readyClass();
    await validateAll();
    expect(await wait(1 * hours)).toBe(1);
    expect(await wait(15 * seconds)).toBe(2);
  });
});
