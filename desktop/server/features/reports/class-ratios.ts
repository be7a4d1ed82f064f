import type { QuarterStory } from '@shared/api/schemas/quarter-story';
import { medianOf } from '@shared/domain/mean';
import type { Metrics } from '@shared/domain/metrics';
import { fewestToCompare, ratioIds, ratioInputs, ratiosOf } from '@shared/domain/ratios';
import type { Store } from '../../db/store';
import { classFiguresOf } from '../../records/class-figures';
import { readMetrics, storedMetrics } from '../../records/result-json';
import { resultsOfQuarter } from '../../records/results';

function medianRatios(db: Store, gameId: number, quarter: number): QuarterStory['classRatios'] {
  const all = db
    .all(resultsOfQuarter(gameId, quarter).select(storedMetrics(ratioInputs).as('figures')))
    .map(({ figures }) => ratiosOf(readMetrics(ratioInputs, figures) as Metrics));
  return ratioIds.flatMap((id) => {
    const known = all.flatMap((ratios) => ratios[id] ?? []);
    return known.length < fewestToCompare ? [] : { id, median: Math.round(medianOf(known, (value) => value)) };
  });
}

/** Only the medians leave the host. */
export const classRatios = (db: Store, gameId: number, quarter: number): QuarterStory['classRatios'] =>
  classFiguresOf(db, gameId)(['ratios', quarter], () => medianRatios(db, gameId, quarter));
