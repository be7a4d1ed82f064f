import type { WebSocket } from 'ws';
import type * as z from 'zod';
import type { sheetEdits } from '@shared/api/endpoints/decisions';
import { ApiError } from '@shared/api/errors';
import { editedFields, keepFields, withAuthor, withEdits, type FieldEdits } from '@shared/domain/decision-edits';
import type { SheetKey } from '@shared/domain/decision-fields';
import { isStaff } from '@shared/domain/roles';
import { named, query } from '../../db/query';
import type { SignedIn } from '../../http/services';
import { refuseUnlessOpen } from '../../records/rounds';
import { memberIdsOf } from '../../records/seats';
import { readSheet, writeSheet, type Sheet } from '../../records/sheets';
import type { Screen } from './checks';
import { legalEdits } from './legal-edits';

/** `socket` is the one that the save came on, which gets an answer and so needs no push. */
export type Saver = Pick<SignedIn, 'db' | 'live' | 'caller'> & { socket?: WebSocket };

// A row that is already there may be the coach's correction, which stands.
const attending = query
  .insertInto('attendance')
  .orIgnore()
  .values({ gameId: named('gameId'), quarter: named('quarter'), userId: named('userId'), present: 1 })
  .compile();

function attend({ db, caller }: Saver, { gameId, quarter }: Sheet['round']): void {
  if (!isStaff(caller.role)) db.run(attending, { gameId, quarter, userId: caller.id });
}

/** The fields that do not hold these values, where null stands for a field that nobody has typed. */
const differing = ({ saved, authors }: Sheet, values: FieldEdits): SheetKey[] =>
  editedFields(values).filter((field) => values[field] !== (field in authors ? saved[field] : null));

/** Merges `values` into the sheet field by field. `seen` is what the caller believes that it holds. */
export function saveSheet(call: Saver, sheet: Sheet, values: FieldEdits, ready: boolean, seen: FieldEdits = {}): Sheet {
  const { db, live, caller } = call;
  const { round, companyId } = sheet;
  const { gameId, id: roundId } = round;
  refuseUnlessOpen(round);
  if (sheet.locked) throw new ApiError('timing.locked');
  const [field] = differing(sheet, seen);
  if (field) throw new ApiError('decision-changed', { field });

  const authors = withAuthor(sheet.authors, values, caller.id);
  const next = { ...sheet, saved: withEdits(sheet.saved, values), authors, ready };
  writeSheet(db, next);
  attend(call, round);

  // The author too: they may have the game open on another device.
  const by = { id: caller.id, displayName: caller.displayName };
  const push = { type: 'decisions-changed', gameId, roundId, companyId, values, ready, by } as const;
  live.toUsers(memberIdsOf(db, companyId), push, call.socket);
  live.changed(gameId, 'room');
  return next;
}

/**
 * For edits that may arrive late, or twice. A value that is already saved is left alone, so that a repeat neither
 * withdraws a later validation nor is reported as too late.
 */
function saveWhatIsNew(call: Saver, sheet: Sheet, values: FieldEdits, seen: FieldEdits): Sheet {
  const fields = differing(sheet, values);
  const [field] = fields;
  if (!field) {
    if (sheet.round.status === 'open' && !sheet.locked) attend(call, sheet.round);
    return sheet;
  }
  if (sheet.round.status === 'closed') throw new ApiError('quarter-closed', { field });
  const isNew = (id: SheetKey): boolean => fields.includes(id);
  return saveSheet(call, sheet, keepFields(values, isNew), false, keepFields(seen, isNew));
}

export function saveEdits(
  call: Saver,
  { roundId, companyId }: { roundId: number; companyId: number },
  { values, seen }: z.output<typeof sheetEdits>,
  screen?: Screen,
): Sheet {
  const sheet = readSheet(call.db, roundId, companyId);
  const edits = legalEdits(call.db, sheet, screen, values);
  return seen ? saveWhatIsNew(call, sheet, edits, seen) : saveSheet(call, sheet, edits, false);
}
