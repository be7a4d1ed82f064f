/** SQLite has no booleans. */
export type Flag = 0 | 1;
export const flag = (value: boolean): Flag => (value ? 1 : 0);

/** A text column that holds a `T` as JSON. */
export type Json<T> = string & { readonly holds?: T };
export const toJson = <T>(value: T): Json<T> => JSON.stringify(value);
export const fromJson = <T>(text: Json<T>): T => JSON.parse(text) as T;
