import type { MarkBreakdown, MarkedQuarter } from '@shared/api/schemas/marks';
import { averagedParts, markFrom, roundMark, type PartScores } from '@shared/domain/marks';
import { meanOf } from '@shared/domain/mean';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { earnedValue, evidenceOf } from './evidence';
import { schemeOf } from './mark-rows';
import { rosterOf, type Student } from './roster';

export type MarkedStudent = MarkBreakdown & Student;

/** Scores are rounded as they are shown, so that anybody can work the mark out again from the screen. */
function scoresOf(quarters: MarkedQuarter[], valueShare: number): PartScores {
  const mean = (counted: MarkedQuarter[], scoreOf: (quarter: MarkedQuarter) => number): number | null =>
    counted.length > 0 ? roundMark(meanOf(counted, scoreOf)) : null;
  const expected = quarters.filter(({ attendance }) => attendance !== 'excused');
  return {
    value: quarters.length > 0 ? roundMark(100 * Math.min(1, Math.max(0, valueShare))) : null,
    ...Object.fromEntries(averagedParts.map((part) => [part, mean(quarters, ({ figures }) => figures[part])])),
    attendance: mean(expected, ({ attendance }) => (attendance === 'present' ? 100 : 0)),
  } as PartScores;
}

/** Every player's mark, or only one's. Marks are never stored: they follow the record, through an undo too. */
export function breakdownsOf(db: Store, gameId: number, onlyUserId?: number): MarkedStudent[] {
  const scheme = schemeOf(db, gameId);
  const evidence = evidenceOf(db, gameId, scheme, onlyUserId);
  const overrides = new Map(
    db
      .all(query.selectFrom('markOverrides').selectAll().where('gameId', '=', gameId))
      .map(({ userId, percent, comment }) => [userId, { mark: roundMark((percent * scheme.scale) / 100), comment }]),
  );
  return rosterOf(db, gameId)
    .filter(({ userId }) => userId === (onlyUserId ?? userId))
    .map((student) => {
      const quarters = evidence.quartersOf(student.userId);
      const values = { earnedValue: earnedValue(quarters), bestValue: evidence.bestValueOver(quarters) };
      const scores = scoresOf(quarters, values.earnedValue / values.bestValue);
      const computed = markFrom(scheme, scores);
      const override = overrides.get(student.userId) ?? null;
      return { ...student, ...values, scheme, quarters, scores, computed, override, mark: override?.mark ?? computed };
    });
}
