import type { SelectQueryBuilder } from 'kysely';
import type { Company } from '@shared/api/schemas/game';
import type { CompanyState } from '@shared/domain/company-state';
import type { Decisions } from '@shared/domain/decision-fields';
import type { Metrics } from '@shared/domain/metrics';
import type { Amount } from '@shared/domain/money';
import type { QuarterReport } from '@shared/domain/quarter-report';
import { flag, toJson } from '../db/columns';
import { named, query } from '../db/query';
import type { Store } from '../db/store';
import type { Tables } from '../db/tables';
import { storedMetric } from './result-json';

type Results = SelectQueryBuilder<Tables, 'rounds' | 'results', object>;

/** Results beside their rounds. Rows are large: select only the columns you need. */
export const results: Results = query.selectFrom('rounds').innerJoin('results', 'results.roundId', 'rounds.id');

export const resultsOfQuarter = (gameId: number, quarter: number): Results =>
  results.where('rounds.gameId', '=', gameId).where('quarter', '=', quarter);

/** One company's, for a query that is compiled once and given `gameId`, `quarter` and `companyId`. */
export const namedResult: Results = results
  .where('gameId', '=', named('gameId'))
  .where('quarter', '=', named('quarter'))
  .where('companyId', '=', named('companyId'));

/** A quarter's results beside their companies, by rank. */
export const rankedResults = (
  gameId: number,
  quarter: number,
): SelectQueryBuilder<Tables, 'rounds' | 'results' | 'companies', object> =>
  results
    .innerJoin('companies', 'companies.id', 'results.companyId')
    .where('rounds.gameId', '=', gameId)
    .where('quarter', '=', quarter)
    .orderBy(storedMetric('rank'))
    .orderBy('number');

const insertion = query
  .insertInto('results')
  .values({
    roundId: named('roundId'),
    companyId: named('companyId'),
    fresh: named<0 | 1>('fresh'),
    inTrouble: named<0 | 1>('inTrouble'),
    adjustment: named('adjustment'),
    played: named<string>('played'),
    metrics: named<string>('metrics'),
    state: named<string>('state'),
    report: named<string>('report'),
  })
  .compile();

export function insertResult(
  db: Store,
  roundId: number,
  { company, fresh, adjustment }: { company: { id: number }; fresh: boolean; adjustment: Amount },
  { played, metrics, state }: { played: Decisions; metrics: Metrics; state: CompanyState },
  report: QuarterReport,
): number {
  return db.insert(insertion, {
    roundId,
    companyId: company.id,
    fresh: flag(fresh),
    inTrouble: flag(report.inTrouble),
    adjustment,
    played: toJson(played),
    metrics: toJson(metrics),
    state: toJson(state),
    report: toJson(report),
  });
}

export const resultIn = ({ id, gameId }: Pick<Company, 'id' | 'gameId'>, quarter: number): Results =>
  resultsOfQuarter(gameId, quarter).where('companyId', '=', id);
