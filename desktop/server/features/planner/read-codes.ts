import { ApiError } from '@shared/api/errors';
import type { PlanReading, PlanRefusal } from '@shared/api/schemas/planner';
import { answerId } from '@shared/domain/answers';
import type { SheetKey } from '@shared/domain/decision-fields';
import { editedFields, keepFields, withEdits, type FieldEdits } from '@shared/domain/decision-edits';
import { openPlan, planCodeLimits, tagOf, type SentPlan } from '@shared/domain/plan-code';
import { findCodes, type FoundCode } from '@shared/domain/plan-code-text';
import { fromJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Store } from '../../db/store';
import type { Row } from '../../db/tables';
import type { SignedIn } from '../../http/services';
import { companyRow } from '../../records/companies';
import { planFor } from '../../records/plans';
import { companyIdOf } from '../../records/seats';
import { lastPlayedOf, readSheet, valuesOf, type Sheet } from '../../records/sheets';
import { legalEdits } from '../decisions/legal-edits';
import { asPlanKey, fingerprintOf, keyTagged, typedOn } from './keys';

/** A genuine code of one of the caller's companies. */
export interface OpenedCode extends Pick<PlanReading, 'code' | 'origin'> {
  key: Row<'planKeys'>;
  roundId: number;
  plan: SentPlan;
}

const refused = (
  { code, origin }: Pick<PlanReading, 'code' | 'origin'>,
  outcome: PlanReading['outcome'],
): PlanReading => ({
  code,
  origin,
  outcome,
  changes: [],
  validates: false,
});

const nameOf = (db: Store, userId: number | null | undefined): string =>
  db.get(
    query
      .selectFrom('users')
      .select('displayName')
      .where('id', '=', userId ?? 0),
  )?.displayName ?? '';

function openCode({ db, caller }: SignedIn, gameId: number, found: FoundCode): OpenedCode | PlanReading {
  const { code } = found;
  const unread = (why: PlanRefusal): PlanReading => refused({ code, origin: null }, why);
  if ('fault' in found) return unread(found.fault);
  const key = keyTagged(db, gameId, tagOf(found.bytes));
  if (!key) return unread('other-game');
  const { companyId, quarter, roundId } = key;
  // Staff have no seat, and only the game's own get this far.
  if ((companyIdOf(db, gameId, caller.id) ?? companyId) !== companyId) return unread('other-team');
  const origin = { companyId, companyName: companyRow(db, companyId).name, quarter, maker: nameOf(db, key.userId) };
  if (key.retired) return refused({ code, origin }, key.retired);
  const plan = openPlan(asPlanKey(key), found.bytes);
  if (!plan) return unread('mistyped');
  return roundId === null ? refused({ code, origin }, 'rewound') : { code, origin, key, roundId, plan };
}

/** Of one person's codes, only the latest is left to apply. */
export function openCodes(call: SignedIn, gameId: number, text: string): (OpenedCode | PlanReading)[] {
  if (text.length > planCodeLimits.characters) throw new ApiError('planner.too-long', planCodeLimits, 413);
  const found = findCodes(text);
  if (found.length > planCodeLimits.codes) throw new ApiError('planner.too-long', planCodeLimits, 413);
  if (found.length === 0) throw new ApiError('planner.no-code', {}, 400);
  const codes = found.map((one) => openCode(call, gameId, one));
  const latest = new Map<string, OpenedCode>();
  for (const one of codes) {
    if ('plan' in one && one.plan.madeAt >= (latest.get(one.key.tag)?.plan.madeAt ?? 0)) latest.set(one.key.tag, one);
  }
  return codes.map((one) => ('plan' in one && latest.get(one.key.tag) !== one ? refused(one, 'superseded') : one));
}

function isLegal(db: Store, sheet: Sheet, edits: FieldEdits): boolean {
  try {
    legalEdits(db, sheet, undefined, edits as Record<string, number | null>);
    return true;
  } catch (error) {
    if (error instanceof ApiError) return false;
    throw error;
  }
}

function obstacleTo({ key, plan }: OpenedCode, sheet: Sheet): PlanReading['outcome'] | undefined {
  if (plan.madeAt === key.lastMadeAt) return 'already-applied';
  if (sheet.round.status !== 'open') return 'closed';
  if (plan.madeAt < key.lastMadeAt) return 'superseded';
  return sheet.locked ? 'locked' : undefined;
}

/** Only for a legal edit, which answers what has been announced. */
function questionOf({ rules: { story } }: Sheet, field: SheetKey): PlanReading['changes'][number]['asked'] {
  return (
    story.dilemmas.find(({ key }) => answerId('dilemma', key) === field) ??
    story.tenders.find(({ key }) => answerId('bid', key) === field)
  );
}

/** What has been decided since the planner was saved, leaving out what its maker's earlier codes did. */
function decidedSince({ key, plan }: OpenedCode, sheet: Sheet): { fields: SheetKey[]; hasMoved: boolean } {
  const typed = typedOn(sheet);
  const written = fromJson(key.written);
  const changed = keepFields(plan.seen, (field, seen) => seen !== (typed[field] ?? null));
  const own = keepFields(changed, (field) => written[field] === (typed[field] ?? null));
  const withoutOwn = keepFields({ ...typed, ...own }, (_, value) => value !== null);
  // An earlier code has also validated the sheet.
  const validations = editedFields(own).length > 0 ? [sheet.ready, false] : [sheet.ready];
  return {
    fields: editedFields(changed).filter((field) => !(field in own)),
    hasMoved: !validations.some((ready) => fingerprintOf(withoutOwn, ready) === plan.basis),
  };
}

/** Sets a code beside the sheet as it is now. */
export function compareCode(db: Store, opened: OpenedCode): { reading: PlanReading; sheet: Sheet } {
  const { code, origin, key, roundId, plan } = opened;
  const sheet = readSheet(db, roundId, key.companyId);
  const typed = typedOn(sheet);
  const edits = keepFields(plan.values, (field, value) => value !== (typed[field] ?? null));
  const obstacle = obstacleTo(opened, sheet) ?? (isLegal(db, sheet, edits) ? undefined : 'not-allowed');
  if (obstacle) return { reading: refused(opened, obstacle), sheet };

  const { fields: decided, hasMoved } = decidedSince(opened, sheet);
  const [before, after] = [valuesOf(db, sheet), planFor(sheet, lastPlayedOf(db, sheet), withEdits(sheet.saved, edits))];
  const changes = editedFields(edits).map((field) => {
    const holds = typed[field] ?? null;
    // Validating is a decision about every field, typed or not.
    const isNewer = decided.includes(field) || (hasMoved && sheet.ready);
    const newer = isNewer ? { holds, by: nameOf(db, sheet.authors[field]) } : null;
    return {
      decision: field,
      asked: questionOf(sheet, field),
      from: before[field] ?? null,
      to: after[field] ?? null,
      newer,
    };
  });
  const outcome = changes.some(({ newer }) => newer) ? 'conflict' : 'ready';
  return { reading: { code, origin, outcome, changes, validates: !hasMoved || sheet.ready }, sheet };
}
