import * as z from 'zod';
import { roundStatuses } from '../../domain/rounds';
import { fieldNames, statusNumbers, type WireNames } from '../wire-names';

interface Spelling {
  /** What the wire calls the field that has this schema. */
  key?: string;
  /** What the wire calls an enum's values. */
  values?: WireNames;
}

/** Held by the fields, so that it follows a record through `pick` and `extend`, and into any new reply. */
export const spellings = z.registry<Spelling>();

/** The fields of a record that goes out under the wire's names. */
export function spelt<Shape extends Record<string, z.ZodType>>(names: WireNames, shape: Shape): Shape {
  const fields = Object.entries(shape).map(([name, field]) => [
    name,
    name in names ? field.clone().register(spellings, { key: String(names[name]) }) : field,
  ]);
  return Object.fromEntries(fields) as Shape;
}

type EnumOf<Words extends readonly string[]> = z.ZodEnum<z.core.util.ToEnum<Words[number]>>;

function speltEnum<const Words extends readonly string[]>(names: WireNames, words: Words): EnumOf<Words> {
  const schema = z.enum(words);
  spellings.add(schema, { values: names });
  return schema;
}

export const roundStatus = speltEnum(statusNumbers, roundStatuses);

/** One of these metrics, or other columns of the results, in a reply. */
export const resultColumn = <const Ids extends readonly string[]>(ids: Ids): EnumOf<Ids> =>
  speltEnum(fieldNames.result, ids);
