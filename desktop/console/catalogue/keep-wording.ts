/**
 * A form shows a shipped record in the reader's language. Sent back, those words would replace its translations,
 * so they are left out unless one of them was changed.
 */
export function keepWording<Values extends object>(values: Values, shown: Partial<Values>): Partial<Values> {
  const fields = Object.keys(shown) as (keyof Values)[];
  if (fields.some((field) => values[field] !== shown[field])) return values;
  return { ...values, ...Object.fromEntries(fields.map((field) => [field, undefined])) };
}
