import { ApiError } from '@shared/api/errors';
import { found } from '../db/found';
import { named, query } from '../db/query';
import type { Store } from '../db/store';

const gameOf = (table: 'companies' | 'rounds' | 'eventGames' | 'adjustments' | 'deadlines') =>
  query.selectFrom(table).select('gameId').where('id', '=', named('id')).compile();

/** The path parameters that name something belonging to a game. */
const gameLookups: Record<string, ReturnType<typeof gameOf>> = {
  gameId: query.selectFrom('games').select('id as gameId').where('id', '=', named('id')).compile(),
  companyId: gameOf('companies'),
  roundId: gameOf('rounds'),
  eventGameId: gameOf('eventGames'),
  roundPassId: gameOf('deadlines'),
  adjustmentId: gameOf('adjustments'),
};

/** The one game that all the given ids belong to. */
export function locateGame(db: Store, ids: Record<string, unknown>): number {
  let gameId: number | undefined;
  for (const name in ids) {
    const lookup = gameLookups[name];
    if (!lookup) continue;
    const row = db.get(lookup, { id: Number(ids[name]) });
    // Reopening a quarter replaces its round, so a save for the old one has simply come too late.
    if (!row && name === 'roundId' && 'companyId' in ids) throw new ApiError('quarter-closed', { reopened: 1 });
    if (gameId !== undefined && found(row).gameId !== gameId) throw new ApiError('not-found');
    gameId = found(row).gameId;
  }
  if (gameId === undefined) throw new Error('The endpoint names no game to check ownership against');
  return gameId;
}

/** The game that a call is about, if it names one. */
export function gameIdOf(db: Store, ids: Record<string, unknown>): number | undefined {
  const [name, lookup] = Object.entries(gameLookups).find(([name]) => ids[name]) ?? [];
  return name && lookup ? db.get(lookup, { id: Number(ids[name]) })?.gameId : undefined;
}
