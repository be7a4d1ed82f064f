import type { ErrorDetails } from './errors';
import { bodyNames, columnFields, columnParameters, fieldNames, statusNumbers, type WireNames } from './wire-names';

type Words = Map<string, string | number>;

const backwards = (names: WireNames): [string, string][] =>
  Object.entries(names).map(([word, wire]) => [String(wire), word]);
const translated = (words: Words, word: unknown): unknown => words.get(word as string) ?? word;
const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const insideKeys: Words = new Map(Object.values(fieldNames).flatMap(backwards));
const insideColumns: Words = new Map(backwards(fieldNames.result));
const insideStatuses: Words = new Map(backwards(statusNumbers));

/** A reply or a push in the code's words. It needs no schema, so browsers download none for it. */
export function fromWire(value: unknown, field = ''): unknown {
  if (field === fieldNames.round.status) return translated(insideStatuses, String(value));
  if (!isObject(value)) {
    return typeof value === 'string' && columnFields.includes(field) ? translated(insideColumns, value) : value;
  }
  if (Array.isArray(value)) return value.map((item) => fromWire(item, field));
  const record: Record<string, unknown> = {};
  for (const key in value) {
    // The wire has this word for a result's quarter, and also, as the code does, for a whole round.
    const isRound = key === fieldNames.result.quarter && typeof value[key] !== 'number';
    record[isRound ? key : (insideKeys.get(key) ?? key)] = fromWire(value[key], key);
  }
  return record;
}

/** Each word trades places with the wire's. So one function goes both ways, and the wire takes no word of the code. */
const swapping = (names: WireNames): Words => new Map([...Object.entries(names), ...backwards(names)]);

const swappedColumns = swapping(fieldNames.result);

export function swapQuery(query?: object): Record<string, unknown> {
  const swap = (key: string, value: unknown): unknown =>
    columnParameters.includes(key) ? translated(swappedColumns, value) : value;
  return Object.fromEntries(Object.entries(query ?? {}).map(([key, value]) => [key, swap(key, value)]));
}

export function swapBody(route: string, body: unknown): unknown {
  const names = bodyNames[route];
  if (!names) return body;
  const words = swapping(names);
  const swap = (record: unknown): unknown =>
    isObject(record) && !Array.isArray(record)
      ? Object.fromEntries(Object.entries(record).map(([key, value]) => [translated(words, key), value]))
      : record;
  return Array.isArray(body) ? body.map(swap) : swap(body);
}

/** A refusal names a field of the request, and may list the values that it takes. */
export function swapDetails(route: string, details: ErrorDetails): ErrorDetails {
  const { field, choices } = details;
  const swap = (words: Words, text: string | number): string =>
    String(text).replace(/\w+/g, (word) => String(translated(words, word)));
  return {
    ...details,
    ...(field && { field: swap(swapping(bodyNames[route] ?? {}), field) }),
    ...(choices && columnParameters.includes(String(field)) && { choices: swap(swappedColumns, choices) }),
  };
}

/** For what leaves the host without a schema. */
export const withWireKeys = (names: WireNames, record: object): object =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [names[key] ?? key, value]));
