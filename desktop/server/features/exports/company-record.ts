import { recordMetricIds, type CompanyRecord } from '@shared/api/schemas/company-record';
import { fromJson } from '../../db/columns';
import type { Store } from '../../db/store';
import { companyView } from '../../records/company-views';
import { readMetrics, storedMetrics } from '../../records/result-json';
import { resultIn, results } from '../../records/results';
import { quarterStoryOf } from '../reports/story';

export function companyRecordOf(db: Store, companyId: number): CompanyRecord {
  const company = companyView(db, companyId);
  const played = results.select(['quarter', storedMetrics(recordMetricIds).as('stored')]);
  const history = db
    .all(played.where('companyId', '=', companyId).orderBy('quarter'))
    .map(({ quarter, stored }) => ({ quarter, figures: readMetrics(recordMetricIds, stored) }));
  const last = history.at(-1);
  const story = last ? quarterStoryOf(db, company, last.quarter) : null;
  const before = story?.previous && db.get(resultIn(company, story.previous.quarter).select('report'));
  return { company, history, story, previousStatements: before ? fromJson(before.report).statements : null };
}
