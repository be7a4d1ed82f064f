import { ApiError } from '@shared/api/errors';
import { type FieldEdits, withAuthor, withEdits } from '@shared/domain/decision-edits';
import { isStaff } from '@shared/domain/roles';
import { named, query } from '../../db/query';
import type { Services } from '../../services';
import type { Caller } from '../accounts/tokens';
import { refuseUnlessOpen } from '../rounds/round-rows';
import { memberIdsOf } from '../seats/seat-rows';
import { writeSheet, type Sheet } from './sheets';

// A row that is already there may be the coach's correction, which stands.
const attending = query
  .insertInto('attendance')
  .orIgnore()
  .values({ gameId: named('gameId'), roundNb: named('roundNb'), userId: named('userId'), present: 1 })
  .compile();

/** Merges `values` into the sheet field by field, so that teammates never overwrite each other. */
export function saveSheet(
  call: Services & { caller: Caller },
  sheet: Sheet,
  values: FieldEdits,
  ready: boolean,
): Sheet {
  const { db, live, caller } = call;
  const { round, companyId } = sheet;
  const { gameId, roundNb, id: roundId } = round;
  refuseUnlessOpen(round);
  if (sheet.locked) throw new ApiError('timing.locked');

  const authors = withAuthor(sheet.authors, values, caller.id);
  const next = { ...sheet, saved: withEdits(sheet.saved, values), authors, ready };
  writeSheet(db, next);
  if (!isStaff(caller.role)) db.run(attending, { gameId, roundNb, userId: caller.id });

  // The author has the reply, unless they also have the game open somewhere else.
  const audience = memberIdsOf(db, companyId).filter((id) => id !== caller.id || live.socketCount(id) > 1);
  const by = { id: caller.id, displayName: caller.displayName };
  live.toUsers(audience, { type: 'decisions-changed', gameId, roundId, companyId, values, ready, by });
  live.changed(gameId, 'room');
  return next;
}
