import type { SheetKey } from '@shared/domain/decision-fields';
import { toJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import { planFor } from '../../records/plans';
import type { RoundState } from '../../records/rounds';
import { lastPlayedOf, readSheet } from '../../records/sheets';

/**
 * Keeps what was decided in a round that is about to go, for `openRound` to hand back. What merely repeated the
 * quarter before is left out, as is a bot's own plan, so that both follow whatever is corrected meanwhile.
 */
export function setDecisionsAside(db: Store, { id, gameId, quarter }: RoundState): void {
  const rows = db.all(query.selectFrom('decisions').select(['companyId', 'replacesBot']).where('roundId', '=', id));
  for (const { companyId, replacesBot } of rows) {
    const sheet = readSheet(db, id, companyId);
    const repeated = planFor(sheet, lastPlayedOf(db, sheet), {});
    const decided = (Object.keys(sheet.saved) as SheetKey[]).filter(
      (field) => field in sheet.authors || (!replacesBot && sheet.saved[field] !== repeated[field]),
    );
    if (decided.length === 0) continue;
    const saved = toJson(Object.fromEntries(decided.map((field) => [field, sheet.saved[field]])));
    const authors = toJson(sheet.authors);
    db.run(query.insertInto('laterDecisions').values({ gameId, quarter, companyId, saved, authors, replacesBot }));
  }
}
