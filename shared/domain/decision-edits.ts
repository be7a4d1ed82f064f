import type { Decisions, SheetKey } from './decision-fields';

/** New values for some fields. Null takes a field back, as if nobody had typed it this quarter. */
export type FieldEdits = Partial<Record<SheetKey, number | null>>;

export const editedFields = (edits: FieldEdits): SheetKey[] => Object.keys(edits) as SheetKey[];

export const keepFields = (edits: FieldEdits, keep: (field: SheetKey, value: number | null) => boolean): FieldEdits =>
  Object.fromEntries(Object.entries(edits).filter(([id, value]) => keep(id as SheetKey, value ?? null)));

/** `held` once each edited field has what `valueOf` gives it, or has been taken back. */
function edited<Value>(
  held: Partial<Record<SheetKey, Value>>,
  edits: FieldEdits,
  valueOf: (edit: number) => Value,
): Partial<Record<SheetKey, Value>> {
  // Not a spread, whose copy is slow to take new keys.
  const next = Object.assign({}, held);
  for (const field of editedFields(edits)) {
    const edit = edits[field];
    if (edit === null) Reflect.deleteProperty(next, field);
    else if (edit !== undefined) next[field] = valueOf(edit);
  }
  return next;
}

/** The typed values, once these edits are made. */
export const withEdits = (typed: Partial<Decisions>, edits: FieldEdits = {}): Partial<Decisions> =>
  edited<number>(typed, edits, (value) => value);

/** Who typed each field, once `author` has made these edits. */
export const withAuthor = <Author>(
  authors: Partial<Record<SheetKey, Author>>,
  edits: FieldEdits,
  author: Author,
): Partial<Record<SheetKey, Author>> => edited(authors, edits, () => author);
