import type { Decisions, FieldId } from './decision-fields';

/** New values for some fields. Null takes a field back, as if nobody had typed it this quarter. */
export type FieldEdits = Partial<Record<FieldId, number | null>>;

export const editedFields = (edits: FieldEdits): FieldId[] => Object.keys(edits) as FieldId[];

export const keepFields = (edits: FieldEdits, keep: (field: FieldId, value: number | null) => boolean): FieldEdits =>
  Object.fromEntries(Object.entries(edits).filter(([id, value]) => keep(id as FieldId, value)));

/** The typed values, once these edits are made. */
export function withEdits(typed: Partial<Decisions>, edits: FieldEdits | undefined): Partial<Decisions> {
  const entries = Object.entries({ ...typed, ...edits });
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

/** Who typed each field, once `author` has made these edits. */
export function withAuthor<Author>(
  authors: Partial<Record<FieldId, Author>>,
  edits: FieldEdits,
  author: Author,
): Partial<Record<FieldId, Author>> {
  const signed = { ...authors, ...Object.fromEntries(editedFields(edits).map((field) => [field, author])) };
  return Object.fromEntries(Object.entries(signed).filter(([field]) => edits[field as FieldId] !== null));
}
