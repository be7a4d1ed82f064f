import type { PublicContext } from '@shared/domain/company-state';
import { toDinars, type Dinars } from '@shared/domain/money';
import type { MarketSummary } from '@shared/domain/quarter-report';
import type { EventEffect } from '@shared/domain/scenario';
import { fromJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { QuarterInputs, Row } from '../../db/tables';
import { eventsOfQuarter } from '../games/game-events';
import { productRow, profileOf } from '../games/game-rows';

/** What a closed quarter was played under, and how its market went. Undefined for any other quarter. */
export function closedQuarter(
  db: Store,
  gameId: number,
  roundNb: number,
): { inputs: QuarterInputs; market: MarketSummary } | undefined {
  const row = db.get(
    query.selectFrom('rounds').select(['inputs', 'market']).where('gameId', '=', gameId).where('roundNb', '=', roundNb),
  );
  return row?.inputs && row.market ? { inputs: fromJson(row.inputs), market: fromJson(row.market) } : undefined;
}

/** What the quarter would be played under if it closed now. */
export const quarterInputs = (db: Store, game: Row<'games'>, roundNb: number): QuarterInputs => ({
  level: game.levelGame,
  product: profileOf(productRow(db, game.productId)),
  criteria: fromJson(game.criteria),
  events: eventsOfQuarter(db, game.id, roundNb),
  meanResearchLevel: closedQuarter(db, game.id, roundNb - 1)?.market.meanResearchLevel ?? 0,
});

export const effectsOf = ({ events }: QuarterInputs, announced: boolean): EventEffect[] =>
  events.filter((event) => event.announced === announced).map(({ target, impact }) => ({ target, impact }));

export function publicContext(inputs: QuarterInputs, quarter: number, adjustment: Dinars): PublicContext {
  const { level, product, criteria, meanResearchLevel } = inputs;
  return { quarter, level, product, criteria, meanResearchLevel, events: effectsOf(inputs, true), adjustment };
}

/** The net of the coach's grants and fines, by company. */
export function adjustmentsOf(db: Store, gameId: number, roundNb: number): Map<number, Dinars> {
  const sums = db.all(
    query
      .selectFrom('adjustments')
      .select(({ fn }) => ['companyId', fn.sum<number>('millimes').as('total')])
      .where('gameId', '=', gameId)
      .where('roundNb', '=', roundNb)
      .groupBy('companyId'),
  );
  return new Map(sums.map(({ companyId, total }) => [companyId, toDinars(total)]));
}
