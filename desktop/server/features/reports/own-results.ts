import type { Company } from '@shared/api/schemas/game';
import type { AdjustmentNews } from '@shared/api/schemas/quarter-story';
import type { ResultRecord } from '@shared/api/schemas/result';
import { toDinars } from '@shared/domain/money';
import { fromJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { resultsOfQuarter } from '../results/result-rows';
import { resultView } from '../results/result-views';

type CompanyIds = Pick<Company, 'id' | 'gameId'>;

export const resultIn = ({ id, gameId }: CompanyIds, roundNb: number): ReturnType<typeof resultsOfQuarter> =>
  resultsOfQuarter(gameId, roundNb).where('companyId', '=', id);

/** A quarter's result, with the one it carried on from. */
export function resultAndPrevious(
  db: Store,
  company: Company,
  roundNb: number,
): { result: ResultRecord; previous: ResultRecord | null } | undefined {
  const read = (quarter: number) =>
    db.get(resultIn(company, quarter).select(['results.id', 'roundNb', 'fresh', 'metrics']));
  const row = read(roundNb);
  if (!row) return undefined;
  const before = row.fresh ? undefined : read(roundNb - 1);
  return {
    result: resultView(row, company, fromJson(row.metrics)),
    previous: before ? resultView(before, company, fromJson(before.metrics)) : null,
  };
}

export function adjustmentNewsOf(db: Store, { id, gameId }: CompanyIds, roundNb: number): AdjustmentNews[] {
  const rows = db.all(
    query
      .selectFrom('adjustments')
      .select(['millimes', 'reason'])
      .where('gameId', '=', gameId)
      .where('roundNb', '=', roundNb)
      .where('companyId', '=', id)
      .orderBy('id'),
  );
  return rows.map(({ millimes, reason }) => ({ amount: toDinars(millimes), reason }));
}
