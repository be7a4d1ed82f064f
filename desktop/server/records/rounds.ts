import { ApiError } from '@shared/api/errors';
import type { Round } from '@shared/api/schemas/game';
import { found } from '../db/found';
import { named, query } from '../db/query';
import type { Store } from '../db/store';
import type { Row } from '../db/tables';
import { isoDate } from '../system/clock';

const columns = ['id', 'gameId', 'roundNb', 'etat', 'openedAt', 'closedAt'] as const;
export type RoundState = Pick<Row<'rounds'>, (typeof columns)[number]>;

const rounds = query.selectFrom('rounds').select(columns);
const ofGame = rounds.where('gameId', '=', named('gameId'));
const roundQuery = rounds.where('id', '=', named('id')).compile();
const allQuery = ofGame.orderBy('roundNb').compile();
const currentQuery = ofGame.orderBy('roundNb', 'desc').limit(1).compile();

export const roundRow = (db: Store, id: number): RoundState => found(db.get(roundQuery, { id }));

export const roundsOf = (db: Store, gameId: number): RoundState[] => db.all(allQuery, { gameId });

/** The open round; the first before the start, and the last after the end. */
export const currentRound = (db: Store, gameId: number): RoundState => found(db.get(currentQuery, { gameId }));

/** 0 until a quarter has closed. */
export const lastClosedNb = ({ roundNb, etat }: RoundState): number => (etat === 2 ? roundNb : roundNb - 1);

/** A latecomer sits a reopened quarter out. */
export const nextQuarterOf = ({ firstRoundNb }: Row<'companies'>, { roundNb }: RoundState): number =>
  Math.max(roundNb, firstRoundNb);

/** It waits for the game to be started. */
export function addFirstRound(db: Store, gameId: number): void {
  db.run(query.insertInto('rounds').values({ gameId, roundNb: 1, etat: 0 }));
}

/** For a game's current round, which is closed only after the end. */
export function refuseIfFinished({ etat }: Pick<RoundState, 'etat'>): void {
  if (etat === 2) throw new ApiError('game-finished');
}

export function refuseUnlessOpen({ etat }: Pick<RoundState, 'etat'>): void {
  if (etat !== 1) throw new ApiError(etat === 0 ? 'game-not-started' : 'quarter-closed');
}

export const roundView = ({ id, roundNb, etat, closedAt }: RoundState): Round => ({
  id,
  roundNb,
  etat,
  date: closedAt === null ? null : isoDate(closedAt),
});

export const hasOpenQuarter = (db: Store): boolean =>
  db.get(
    query
      .selectFrom('rounds')
      .innerJoin('games', 'games.id', 'rounds.gameId')
      .select('rounds.id')
      .where('etat', '=', 1)
      .where('gameType', '=', 'coached')
      .where('archived', '=', 0)
      .limit(1),
  ) !== undefined;
