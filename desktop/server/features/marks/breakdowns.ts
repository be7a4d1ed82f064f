import type { MarkBreakdown, MarkedQuarter } from '@shared/api/schemas/marks';
import { averagedParts, markFrom, roundMark, type PartScores } from '@shared/domain/marks';
import { meanOf } from '@shared/domain/mean';
import { openingFigures } from '@engine/opening';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { scenarioOf } from '../../records/game-scenarios';
import { gameRow } from '../../records/games';
import { schemeOf } from '../../records/marks';
import { evidenceOf } from './evidence';
import { quarterScore, valueMarkers } from './formulas';
import { rosterOf, type Student } from './roster';

export type MarkedStudent = MarkBreakdown & Student;

/** Scores are rounded as they are shown, so that anybody can work the mark out again from the screen. */
function scoresOf(quarters: MarkedQuarter[], valueScore: number): PartScores {
  const mean = (counted: MarkedQuarter[], part: Parameters<typeof quarterScore>[1]): number | null =>
    counted.length > 0 ? roundMark(meanOf(counted, (quarter) => quarterScore(quarter, part))) : null;
  const expected = quarters.filter(({ attendance }) => attendance !== 'excused');
  return {
    value: quarters.length > 0 ? roundMark(valueScore) : null,
    ...Object.fromEntries(averagedParts.map((part) => [part, mean(quarters, part)])),
    attendance: mean(expected, 'attendance'),
  } as PartScores;
}

/** Every player's mark, or only one's. Marks are never stored: they follow the record, through an undo too. */
export function breakdownsOf(db: Store, gameId: number, onlyUserId?: number): MarkedStudent[] {
  const scheme = schemeOf(db, gameId);
  const formula = gameRow(db, gameId).markFormula;
  const openingValue = openingFigures(scenarioOf(db, gameId)).metrics.companyValue;
  const evidence = evidenceOf(db, gameId, scheme, onlyUserId);
  const overrides = new Map(
    db
      .all(query.selectFrom('markOverrides').selectAll().where('gameId', '=', gameId))
      .map(({ userId, percent, comment }) => [userId, { mark: roundMark((percent * scheme.scale) / 100), comment }]),
  );
  return rosterOf(db, gameId, onlyUserId).map((student) => {
    const quarters = evidence.quartersOf(student.userId);
    const { score, ...values } = valueMarkers[formula](quarters, evidence.bestLeadOver(quarters), openingValue);
    const scores = scoresOf(quarters, score);
    const computed = markFrom(scheme, scores);
    const override = overrides.get(student.userId) ?? null;
    const mark = override?.mark ?? computed;
    return { ...student, ...values, formula, scheme, quarters, scores, computed, override, mark };
  });
}
