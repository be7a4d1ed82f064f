import { expect, test } from 'vitest';
import { replay, replayedGames } from '../support/engine-replays';
import { departures, departuresFrom, recorded, releases } from '../support/releases';

test.each(releases)('the engine computes every state, metric and report that %s did', (release) => {
  const games = recorded(release, 'engine');
  expect(games.length).toBeGreaterThan(0);
  // It numbers the state's format, which migrations change.
  for (const { companies } of games.flat()) for (const { state } of companies) delete state.version;
  expect(departuresFrom(release, replayedGames.slice(0, games.length).map(replay), games)).toEqual([]);
});

test('a thousandth, a lost key or a longer list is a departure, and a new figure is not', () => {
  const released = { cash: 1.001, cuts: [{ asked: 2 }] };
  expect(departures({ ...released, added: 1 }, released)).toEqual([]);
  expect(departures({ ...released, cash: 1.002 }, released)).toEqual(['/cash: 1.002, released as 1.001']);
  expect(departures({ ...released, cuts: [{}] }, released)).toHaveLength(1);
  expect(departures({ ...released, cuts: [{ asked: 2 }, { asked: 2 }] }, released)).toHaveLength(1);
});
