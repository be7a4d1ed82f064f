import type { CompanyHome } from '@shared/api/schemas/player-game';
import type { Store } from '../../db/store';
import type { Caller } from '../accounts/tokens';
import { readSheet } from '../decisions/sheets';
import { eventGamesOf, fallsInGame } from '../games/game-events';
import { gameRow } from '../games/game-rows';
import { gameSummaryView } from '../games/game-views';
import { adjustmentNewsOf, resultAndPrevious } from '../reports/own-results';
import { storedMetric } from '../results/result-json';
import { results } from '../results/result-rows';
import { currentRound, lastClosedNb } from '../rounds/round-rows';
import { companyView } from '../seats/company-views';
import { companyRow } from '../seats/seat-rows';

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
