import type { EventGame } from '@shared/api/schemas/catalogue';
import type { Game, GameSummary } from '@shared/api/schemas/game';
import { lastClosedQuarter } from '@shared/domain/rounds';
import type { Caller } from '../../auth/tokens';
import { fromJson } from '../../db/columns';
import { named, query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import { companyCountOf } from '../../records/companies';
import { companiesOf } from '../../records/company-views';
import { asTheyStruck, eventGamesOf, fallsInGame } from '../../records/game-events';
import { gameRow, ownsGame } from '../../records/games';
import { productOf } from '../../records/products';
import { currentRound, roundsOf, roundView } from '../../records/rounds';
import { companyIdOf } from '../../records/seats';
import { isoDate } from '../../system/clock';

const gameStatuses = { waiting: 'waiting', open: 'playing', closed: 'finished' } as const;

const adminsQuery = query
  .selectFrom('gameAdmins')
  .innerJoin('users', 'users.id', 'gameAdmins.userId')
  .select(['id', 'displayName', 'username'])
  .where('gameId', '=', named('gameId'))
  .compile();

export function gameSummaryView(db: Store, game: Row<'games'>, caller: Caller): GameSummary {
  const { id, name, description, quarterCount, maxLevel, level, currency, gameType, language, passesDaily, hour } =
    game;
  const rounds = roundsOf(db, id).map(roundView);
  const admins = db.all(adminsQuery, { gameId: id });
  return {
    ...{
      id,
      name,
      description,
      quarterCount,
      maxLevel,
      level,
      currency,
      gameType,
      language,
      passesDaily,
      hour,
      rounds,
    },
    private: game.private === 1,
    workshop: game.workshop,
    practice: game.practice === 1,
    showsEstimate: game.showsEstimate === 1,
    archived: game.archived === 1,
    product: productOf(db, game),
    currentQuarter: rounds.length,
    closedQuarters: rounds.filter(({ status }) => status === 'closed').length,
    status: gameStatuses[rounds.at(-1)?.status ?? 'waiting'],
    companyCount: companyCountOf(db, id),
    createdAt: isoDate(game.createdAt),
    ...(ownsGame(db, caller, id)
      ? { admin: admins, joinCode: game.joinCode }
      : { admin: admins.map(({ id, displayName }) => ({ id, displayName })) }),
  };
}

/** A player sees a private event only once it has struck, which it never does in a practice. */
export function visibleEvents(db: Store, { id, practice, quarterCount }: Row<'games'>, caller: Caller): EventGame[] {
  const events = asTheyStruck(db, id, eventGamesOf(db, id));
  if (ownsGame(db, caller, id)) return events;
  const struckUntil = practice ? 0 : lastClosedQuarter(currentRound(db, id));
  return events
    .filter((event) => fallsInGame(event, quarterCount))
    .filter(({ announced, quarter }) => announced || (quarter !== null && quarter <= struckUntil));
}

export function gameView(db: Store, gameId: number, caller: Caller): Game {
  const game = gameRow(db, gameId);
  const summary = gameSummaryView(db, game, caller);
  const isOwner = ownsGame(db, caller, gameId);
  const ownCompanyId = companyIdOf(db, gameId, caller.id);
  return {
    ...summary,
    companies: companiesOf(db, gameId, (companyId) => isOwner || companyId === ownCompanyId),
    eventGames: visibleEvents(db, game, caller),
    criteria: fromJson(game.criteria),
  };
}
