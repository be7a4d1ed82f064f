import type { Company } from '@shared/api/schemas/game';
import type { AdjustmentNews } from '@shared/api/schemas/quarter-story';
import { toAmount, type Amount } from '@shared/domain/money';
import { query } from '../db/query';
import type { Store } from '../db/store';

/** The net of the coach's grants and fines, by company. */
export function adjustmentsOf(db: Store, gameId: number, quarter: number): Map<number, Amount> {
  const sums = db.all(
    query
      .selectFrom('adjustments')
      .select(({ fn }) => ['companyId', fn.sum<number>('thousandths').as('total')])
      .where('gameId', '=', gameId)
      .where('quarter', '=', quarter)
      .groupBy('companyId'),
  );
  return new Map(sums.map(({ companyId, total }) => [companyId, toAmount(total)]));
}

export function adjustmentNewsOf(
  db: Store,
  { id, gameId }: Pick<Company, 'id' | 'gameId'>,
  quarter: number,
): AdjustmentNews[] {
  const rows = db.all(
    query
      .selectFrom('adjustments')
      .select(['thousandths', 'reason'])
      .where('gameId', '=', gameId)
      .where('quarter', '=', quarter)
      .where('companyId', '=', id)
      .orderBy('id'),
  );
  return rows.map(({ thousandths, reason }) => ({ amount: toAmount(thousandths), reason }));
}
