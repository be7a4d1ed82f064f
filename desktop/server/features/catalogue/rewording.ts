const wordingFields = ['name', 'description'] as const;
type Wording = Partial<Record<(typeof wordingFields)[number], string>>;

/** A shipped record stays translated until its words change. */
export const keyAfter = (before: Wording & { key: string | null }, changes: Wording): string | null =>
  wordingFields.every((field) => (changes[field] ?? before[field]) === before[field]) ? before.key : null;
