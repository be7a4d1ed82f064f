import { setUpClass } from './class';
import { manualClock, testHost } from './host';

export const seconds = 1000;
export const minutes = 60 * seconds;
export const hours = 60 * minutes;

/** A class on a host whose clock and time zone the test holds. */
export async function timedClass(
  options: Parameters<typeof setUpClass>[1] = {},
  { start = '2030-01-07T09:00:00Z', timeZone = 'UTC' } = {},
) {
  const clock = Object.assign(manualClock(start), { timeZone });
  const host = await testHost({ clock });
  const group = await setUpClass(host, { teams: { Atlas: ['amira'], Byrsa: ['hedi'] }, ...options });
  const { coach, gameId } = group;
  return {
    ...group,
    host,
    /** Moves the clock on by a duration or to a date, lets the host act, and answers the open quarter. */
    async wait(until: number | string) {
      if (typeof until === 'number') clock.advance(until);
      else clock.set(until);
      await host.current().tick();
      return (await group.round()).quarter;
    },
    timing: () => coach.api('GET /v1/timing/game/:gameId', { gameId }),
    setTiming: (body: { paused?: boolean; passWhenReady?: boolean }) =>
      coach.api('PUT /v1/timing/game/:gameId', { gameId, body }),
    countdown: (length: number) =>
      coach.api('POST /v1/timing/game/:gameId/countdown', { gameId, body: { minutes: length } }),
    daily: (hour: number) => coach.api('PUT /v1/games/:gameId', { gameId, body: { passesDaily: 1, hour } }),
    schedule: (date: string, hour: number, weeks?: number) =>
      coach.api('POST /v1/round_passes', { body: { game: `/api/v1/games/${gameId}`, date, hour, weeks } }),
    outcomes: async () =>
      (await coach.api('GET /v1/rounds/roundpass/:gameId', { gameId })).map(({ outcome }) => outcome),
  };
}
