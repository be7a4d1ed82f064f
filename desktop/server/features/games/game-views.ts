import type { Game, GameSummary } from '@shared/api/schemas/game';
import { fromJson } from '../../db/columns';
import { named, query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import type { Caller } from '../accounts/tokens';
import { roundsOf, roundView } from '../rounds/round-rows';
import { companiesOf, companyCountOf } from '../seats/company-views';
import { companyIdOf } from '../seats/seat-rows';
import { eventGamesOf } from './game-events';
import { gameRow, ownsGame, productRow } from './game-rows';

const statuses = ['waiting', 'playing', 'finished'] as const;

const adminsQuery = query
  .selectFrom('gameAdmins')
  .innerJoin('users', 'users.id', 'gameAdmins.userId')
  .select(['id', 'displayName', 'username'])
  .where('gameId', '=', named('gameId'))
  .compile();

export function gameSummaryView(db: Store, game: Row<'games'>, caller: Caller): GameSummary {
  const { id, name, description, nbTurns, levelMax, levelGame, devise, gameType, language, typePassage, hour } = game;
  const rounds = roundsOf(db, id).map(roundView);
  const admins = db.all(adminsQuery, { gameId: id });
  return {
    ...{ id, name, description, nbTurns, levelMax, levelGame, devise, gameType, language, typePassage, hour, rounds },
    private: game.private === 1,
    product: productRow(db, game.productId),
    currentTrimestre: rounds.length,
    closedQuarters: rounds.filter(({ etat }) => etat === 2).length,
    status: statuses[rounds.at(-1)?.etat ?? 0],
    companyCount: companyCountOf(db, id),
    ...(ownsGame(db, caller, id)
      ? { admin: admins, joinCode: game.joinCode }
      : { admin: admins.map(({ id, displayName }) => ({ id, displayName })) }),
  };
}

export function gameView(db: Store, gameId: number, caller: Caller): Game {
  const game = gameRow(db, gameId);
  const summary = gameSummaryView(db, game, caller);
  const isOwner = ownsGame(db, caller, gameId);
  const ownCompanyId = companyIdOf(db, gameId, caller.id);
  return {
    ...summary,
    companies: companiesOf(db, gameId, (companyId) => isOwner || companyId === ownCompanyId),
    eventGames: eventGamesOf(db, gameId).filter(
      ({ privacy, nbTour }) => isOwner || privacy || (nbTour !== null && nbTour <= summary.closedQuarters),
    ),
    criteria: fromJson(game.criteria),
  };
}
