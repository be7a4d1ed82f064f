import type { CompanyHome } from '@shared/api/schemas/player-game';
import type { Caller } from '../../auth/tokens';
import type { Store } from '../../db/store';
import { adjustmentNewsOf } from '../../records/adjustments';
import { companyRow } from '../../records/companies';
import { companyView } from '../../records/company-views';
import { eventGamesOf, fallsInGame } from '../../records/game-events';
import { gameRow } from '../../records/games';
import { storedMetric } from '../../records/result-json';
import { resultAndPrevious } from '../../records/result-views';
import { results } from '../../records/results';
import { currentRound, lastClosedNb } from '../../records/rounds';
import { readSheet } from '../../records/sheets';
import { gameSummaryView } from '../games/game-views';

const supplyColumns = [
  'roundNb as quarter',
  storedMetric('nombreProduitStok').as('stock'),
  storedMetric('nombreProduitsFabriques').as('production'),
  storedMetric('demande').as('demand'),
] as const;

export function homeView(db: Store, companyId: number, caller: Caller): CompanyHome {
  const company = companyView(db, companyId);
  const { gameId, firstRoundNb, bot } = companyRow(db, companyId);
  const game = gameRow(db, gameId);
  const round = currentRound(db, gameId);
  const lastNb = lastClosedNb(round);
  const latest = lastNb >= firstRoundNb ? resultAndPrevious(db, company, lastNb) : undefined;
  const { ready, saved } = readSheet(db, round.id, companyId);
  return {
    game: gameSummaryView(db, game, caller),
    company,
    ready,
    runByBot: bot !== null,
    sitsOut: firstRoundNb > round.roundNb,
    started: Object.keys(saved).length > 0,
    last: latest?.result ?? null,
    previous: latest?.previous ?? null,
    supply: db.all(results.select(supplyColumns).where('companyId', '=', companyId).orderBy('roundNb')),
    events: eventGamesOf(db, gameId)
      .filter((event) => fallsInGame(event, game.nbTurns))
      .filter(({ privacy, nbTour }) => privacy && (nbTour ?? Infinity) > lastNb),
    adjustments: adjustmentNewsOf(db, company, lastNb + 1),
  };
}
