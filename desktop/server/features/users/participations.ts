import type { Participation } from '@shared/api/endpoints/users';
import { lastClosedQuarter } from '@shared/domain/rounds';
import { notationOf } from '@shared/domain/scenario/notation';
import type { Caller } from '../../auth/tokens';
import { fromJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { companyCountOf } from '../../records/companies';
import { publicRulesOf } from '../../records/game-scenarios';
import { ownsGame } from '../../records/games';
import { results } from '../../records/results';
import { currentRound } from '../../records/rounds';

function standingOf(db: Store, companyId: number): Participation['standing'] {
  const last = db.get(results.select('metrics').where('companyId', '=', companyId).orderBy('quarter', 'desc').limit(1));
  return last ? fromJson(last.metrics) : null;
}

/** Newest first. Staff see a player's companies in their own games only. */
export function participationsOf(db: Store, userId: number, viewer: Caller): Participation[] {
  const seats = query
    .selectFrom('seats')
    .innerJoin('companies', 'companies.id', 'seats.companyId')
    .innerJoin('games', 'games.id', 'seats.gameId')
    .select([
      'companies.id',
      'seats.gameId',
      'number',
      'companies.name',
      'games.name as gameName',
      'currency',
      'quarterCount',
    ])
    .where('userId', '=', userId)
    .orderBy('games.id', 'desc');
  return db
    .all(seats)
    .filter(({ gameId }) => viewer.id === userId || ownsGame(db, viewer, gameId))
    .map(({ gameName, currency, quarterCount, ...company }) => ({
      ...company,
      game: {
        id: company.gameId,
        name: gameName,
        currency,
        notation: notationOf(publicRulesOf(db, { id: company.gameId, currency })),
        quarterCount,
        closedQuarters: lastClosedQuarter(currentRound(db, company.gameId)),
        companyCount: companyCountOf(db, company.gameId),
      },
      standing: standingOf(db, company.id),
    }));
}
