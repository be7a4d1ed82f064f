import { describe, expect, it } from 'vitest';
import { hours, minutes, seconds, timedClass } from '../support/timed-class';

type Group = Awaited<ReturnType<typeof timedClass>>;

const year = 365 * 24 * hours;
const nextPass = async ({ timing }: Group) => (await timing()).scheduled?.date.slice(0, 16);

async function stopFor({ host }: Group, ms: number) {
  await host.stop();
  host.clock.advance(ms);
  await host.restart();
  await host.current().tick();
}

async function jump({ host }: Group, steps: number[]) {
  for (const step of steps) {
    host.clock.advance(step);
    await host.current().tick();
  }
}

const schedules = {
  daily: { arm: ({ daily }: Group) => daily(18), following: '2030-01-08T18:00', fairMs: 6 * hours },
  weekly: {
    arm: ({ schedule }: Group) => schedule('2030-01-07', 18, 3),
    following: '2030-01-14T18:00',
    fairMs: 42 * hours,
  },
};

describe.each(Object.entries(schedules))('a %s pass at 18:00', (_, { arm, following, fairMs }) => {
  async function armed(options = {}) {
    const group = await timedClass(options);
    await arm(group);
    return group;
  }

  const openings: Record<string, { options?: object; before?(group: Group): unknown; open(group: Group): unknown }> = {
    'a pass by hand': { open: ({ pass }) => pass() },
    'the start': {
      options: { start: false },
      open: ({ coach, gameId }) => coach.api('POST /v1/rounds/pass0/:gameId', { gameId }),
    },
    'a reopening': {
      before: ({ pass }) => pass(),
      async open({ coach, gameId, setTiming }) {
        await coach.api('POST /v1/rounds/undo/:gameId', { gameId });
        await setTiming({ paused: false });
      },
    },
    'more quarters for a finished game': {
      before: ({ pass }) => pass(4),
      open: ({ coach, gameId }) => coach.api('PUT /v1/games/:gameId', { gameId, body: { quarterCount: 6 } }),
    },
    'a long pause': {
      before: ({ setTiming }) => setTiming({ paused: true }),
      open: ({ setTiming }) => setTiming({ paused: false }),
    },
  };

  it.each(Object.entries(openings))('is skipped just after %s', async (_, { options, before, open }) => {
    const group = await armed(options);
    await before?.(group);
    await group.wait('2030-01-07T17:59:39Z');
    await open(group);
    const quarter = await group.wait(0);
    expect(await group.wait(21 * seconds)).toBe(quarter);
    expect(await nextPass(group)).toBe(following);
    expect(await group.wait(`${following}:00Z`)).toBe(quarter + 1);
  });

  it('is skipped 61 minutes after a pass by hand, as the room says, even after a restart', async () => {
    const group = await armed();
    await group.wait('2030-01-07T16:59:00Z');
    await group.pass();
    await stopFor(group, 10 * seconds);
    expect(await group.timing()).toMatchObject({ skipped: '2030-01-07T18:00:00.000Z' });
    expect(await nextPass(group)).toBe(following);
    expect(await group.wait('2030-01-07T18:00:00Z')).toBe(2);
    expect(await group.timing()).toMatchObject({ skipped: null });
  });

  it('holds a fourth of its interval after a pass by hand, and after a short pause', async () => {
    const { pass, setTiming, wait } = await armed();
    expect(await wait('2030-01-07T18:00:00Z')).toBe(2);
    await wait(new Date(Date.parse(`${following}Z`) - fairMs).toISOString());
    await pass();
    await wait(fairMs - 40 * minutes);
    await setTiming({ paused: true });
    await wait(5 * minutes);
    await setTiming({ paused: false });
    expect(await wait(35 * minutes)).toBe(4);
  });

  it('leaves phones a minute after a short stop, and plays what they send', async () => {
    const group = await armed();
    await group.wait('2030-01-07T17:59:55Z');
    await stopFor(group, 15 * seconds);
    expect(await group.wait(59 * seconds)).toBe(1);
    await group.players[0]!.decide({ price: 111 });
    expect(await group.wait(1 * seconds)).toBe(2);
    expect((await group.players[0]!.results())[0]).toMatchObject({ price: 111 });
  });

  it('leaves a quarter of an hour after a long stop, with one warning, unless all had decided', async () => {
    const group = await armed();
    const { players, wait } = group;
    await stopFor(group, 8 * 24 * hours);
    await wait(30 * seconds);
    const news = await players[0]!.api('GET /v1/notifications');
    expect(news.filter(({ kind }) => kind === 'deadline')).toMatchObject([{ details: { minutes: 15 } }]);
    expect(await wait(14 * minutes)).toBe(1);
    expect(await wait(30 * seconds)).toBe(2);

    for (const player of players) await player.decide({ price: 111 });
    await stopFor(group, 8 * 24 * hours);
    expect(await wait(1 * minutes)).toBe(3);
  });

  it('is put off when the host comes back just before it', async () => {
    const group = await armed();
    await stopFor(group, 9 * hours - 2 * seconds);
    expect(await group.wait(2 * seconds)).toBe(1);
    expect(await nextPass(group)).toBe('2030-01-07T18:14');
  });

  it.each([year, -year])('is as it was after a clock that was off by %i ms for two seconds', async (offset) => {
    const group = await armed();
    await jump(group, [offset, 2 * seconds, -offset]);
    expect(await group.wait(0)).toBe(1);
    expect(await nextPass(group)).toBe('2030-01-07T18:00');
    expect(await group.players[0]!.api('GET /v1/notifications')).not.toContainEqual(
      expect.objectContaining({ kind: 'deadline' }),
    );
    expect(await group.wait('2030-01-07T18:00:00Z')).toBe(2);
    expect(await nextPass(group)).toBe(following);
  });

  it('comes back when a quarter was passed under a clock that was a month ahead', async () => {
    const group = await armed();
    await group.wait(30 * 24 * hours);
    await group.pass();
    await group.wait(new Date(Date.parse('2030-01-07T18:00Z') - fairMs).toISOString());
    expect(await nextPass(group)).toBe('2030-01-07T18:00');
    expect(await group.wait('2030-01-07T18:00:00Z')).toBe(3);
  });

  it('does not come twice when the clock is set back over it', async () => {
    const { wait } = await armed();
    await wait('2030-01-07T18:00:00Z');
    await wait(-3 * hours);
    expect(await wait(3 * hours)).toBe(2);
  });
});

describe('dated passes', () => {
  it('that the coach adds to an open quarter hold through a pause', async () => {
    const { schedule, setTiming, wait } = await timedClass();
    await schedule('2030-01-07', 10, 3);
    await setTiming({ paused: true });
    await wait(5 * minutes);
    await setTiming({ paused: false });
    expect(await wait('2030-01-07T10:00:00Z')).toBe(2);
  });

  it('an hour apart all hold', async () => {
    const { coach, gameId, schedule, wait } = await timedClass({ start: false });
    for (const hour of [10, 11]) await schedule('2030-01-07', hour);
    await wait(20 * minutes);
    await coach.api('POST /v1/rounds/pass0/:gameId', { gameId });
    expect(await wait('2030-01-07T10:00:01Z')).toBe(2);
    expect(await wait('2030-01-07T11:00:01Z')).toBe(3);
  });

  it('are no longer to come once the game is over', async () => {
    const { schedule, pass, outcomes } = await timedClass();
    await schedule('2030-01-08', 18, 2);
    await pass(4);
    expect(await outcomes()).toEqual(['skipped', 'skipped']);
  });
});

describe('a countdown of five minutes', () => {
  async function counting(elapsedMs: number) {
    const group = await timedClass();
    await group.countdown(5);
    await group.wait(elapsedMs);
    return { ...group, left: async () => (await group.timing()).countdown };
  }

  it('waits for the coach when it ran out ten seconds before the host came back', async () => {
    const group = await counting(4 * minutes);
    await stopFor(group, 70 * seconds);
    expect(await group.wait(1 * hours)).toBe(1);
    expect(await group.left()).toEqual({ remainingMs: 0, state: 'overdue' });
  });

  it.each([
    ['does not count the time that the host was stopped', 1 * minutes, 3 * minutes, 4 * minutes],
    ['gains nothing from a clock set back while the host was stopped', 1 * minutes, -1 * hours, 4 * minutes],
    ['leaves phones a minute to come back', 290 * seconds, 8 * seconds, 1 * minutes],
  ])('%s', async (_, elapsedMs, stoppedMs, remainingMs) => {
    const group = await counting(elapsedMs);
    await stopFor(group, stoppedMs);
    expect(await group.left()).toEqual({ remainingMs, state: 'running' });
    expect(await group.wait(remainingMs)).toBe(2);
  });

  it('does not count a sleep that ends before it does', async () => {
    const { host, left } = await counting(1 * minutes);
    host.clock.advance(4 * minutes - 2 * seconds);
    // Left to the host's own look, which notices the gap.
    await expect.poll(left, { timeout: 5000 }).toEqual({ remainingMs: 4 * minutes, state: 'running' });
  });

  it.each([
    ['an hour back', [-1 * hours]],
    ['a year ahead for two seconds', [year, 2 * seconds, -year]],
  ])('keeps its time when the clock goes %s', async (_, steps) => {
    const group = await counting(1 * minutes);
    await jump(group, steps);
    expect(await group.left()).toEqual({ remainingMs: 4 * minutes, state: 'running' });
    expect(await group.wait(4 * minutes)).toBe(2);
  });

  it('keeps its time when the clock changes during a pause', async () => {
    const { setTiming, wait } = await counting(1 * minutes);
    await setTiming({ paused: true });
    await wait(-1 * hours);
    expect((await setTiming({ paused: false })).countdown).toEqual({ remainingMs: 4 * minutes, state: 'running' });
  });
});
