import * as z from 'zod';

/** Makes optional fields count when two types are compared. */
type Filled<T> = T extends number | string ? T : T extends object ? { [Key in keyof T]-?: Filled<T[Key]> } : T;

/** A schema of `T` and of nothing else: the same fields, with the same values, at any depth. */
type Exact<T, Output> = [T, Output, Filled<T>, Filled<Output>] extends [Output, T, Filled<Output>, Filled<T>]
  ? unknown
  : 'The schema and its type differ';

/**
 * Ties a schema to a type that is declared apart, so that phones need no schema to use the type. With `satisfies`,
 * an optional field that the schema forgot would compile, and be dropped from every reply.
 */
export const schemaOf =
  <T>() =>
  <Schema extends z.ZodType<T>>(schema: Schema & Exact<T, z.output<Schema>>): Schema =>
    schema;

/** Unlike a record, it leaves out a key that it does not know, and is compiled once. */
export const objectOf = <Key extends string, Value extends z.ZodType>(
  keys: readonly Key[],
  value: Value,
): z.ZodObject<Record<Key, Value>> =>
  z.object(Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>);
