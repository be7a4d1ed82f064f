import { ApiError } from '@shared/api/errors';
import { answerKindOf } from '@shared/domain/answers';
import type { FieldEdits } from '@shared/domain/decision-edits';
import { bidId } from '@shared/domain/tenders';
import type { Store } from '../../db/store';
import { gameRow } from '../../records/games';
import type { Sheet } from '../../records/sheets';
import { openedTenders, tendersIn } from '../../records/tenders';
import { legalDecisions, type Screen } from './checks';

/** Tenders are looked up only for a save that holds a bid. One that has been opened may be sent again, unchanged. */
export function legalEdits(
  db: Store,
  sheet: Sheet,
  screen: Screen | undefined,
  values: Record<string, number | null>,
): FieldEdits {
  if (!Object.keys(values).some((name) => answerKindOf(name) === 'bid')) return legalDecisions(values, screen, sheet);
  const { rules, level, quarter, round } = sheet;
  const tenders = tendersIn(rules, gameRow(db, round.gameId), quarter).map(({ key }) => ({ tender: key }));
  const edits = legalDecisions(values, screen, { rules, level, quarter, tenders });
  for (const field of openedTenders(db, round.gameId, quarter).map(bidId)) {
    if (field in edits && edits[field] !== (sheet.saved[field] ?? null))
      throw new ApiError('tenders.opened', { field });
  }
  return edits;
}
