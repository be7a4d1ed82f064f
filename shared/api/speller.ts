import * as z from 'zod';
import { spellings } from './schemas/spelling';

type Speller = (value: unknown) => unknown;
type Schema = z.core.$ZodType;

const asItIs: Speller = (value) => value;

/** Keys keep their order. */
function recordSpeller(spellKey: Speller, spellValue: Speller): Speller {
  return (value) => {
    const spelt: Record<string, unknown> = {};
    const record = value as Record<string, unknown>;
    for (const name in record) spelt[spellKey(name) as string] = spellValue(record[name]);
    return spelt;
  };
}

function objectSpeller(shape: Record<string, Schema>): Speller {
  const fields = Object.entries(shape).map(([name, field]) => ({
    name,
    key: spellings.get(field)?.key ?? name,
    spell: spellerOf(field),
  }));
  if (fields.every(({ name, key, spell }) => name === key && spell === asItIs)) return asItIs;
  // Written out as one literal, from the schema's names alone: a loop over a result's keys is several times slower.
  const entries = fields.map(({ name, key, spell }, index) => {
    const value = `value[${JSON.stringify(name)}]`;
    return `${JSON.stringify(key)}: ${spell === asItIs ? value : `spellers[${index}](${value})`}`;
  });
  const make = new Function('spellers', `return (value) => ({ ${entries.join(', ')} })`);
  return (make as (spellers: Speller[]) => Speller)(fields.map(({ spell }) => spell));
}

/** The index of the option that a value took. A discriminator tells without parsing it again. */
function optionOf(
  { options, discriminator }: z.core.$ZodUnionDef & { discriminator?: string },
  value: unknown,
): number {
  if (!discriminator) return options.findIndex((option) => z.safeParse(option, value).success);
  const kind = (value as Record<string, string>)[discriminator];
  return options.findIndex((option) => option._zod.propValues?.[discriminator]?.has(kind));
}

/** Builds on the spellers of a schema's parts, unless none of them has anything to do. */
function around(parts: readonly Schema[], build: (...spellers: Speller[]) => Speller): Speller {
  const spellers = parts.map(spellerOf);
  return spellers.every((speller) => speller === asItIs) ? asItIs : build(...spellers);
}

/**
 * Turns what a schema has let through into the wire's words. It is made once, and visits only the parts that have
 * such words, so most replies cost nothing and no text or key of a user's is ever looked at.
 */
export function spellerOf(schema: Schema): Speller {
  const words = spellings.get(schema)?.values;
  if (words) return (word) => words[word as string] ?? word;
  const def = schema._zod.def as z.core.$ZodTypes['_zod']['def'];
  switch (def.type) {
    case 'object':
      return objectSpeller(def.shape);
    case 'record':
      return around([def.keyType, def.valueType], recordSpeller);
    case 'array':
      return around([def.element], (item) => (list) => (list as unknown[]).map(item));
    case 'tuple':
      return around(
        [...def.items, def.rest ?? z.never()],
        (...items) =>
          (list) =>
            (list as unknown[]).map((item, index) => items[Math.min(index, def.items.length)]?.(item)),
      );
    case 'union':
      return around(
        def.options,
        (...options) =>
          (value) =>
            options[optionOf(def, value)]?.(value),
      );
    default:
      if (!('innerType' in def)) return asItIs;
      return around(
        [def.innerType],
        (inner) => (value) => (value === null || value === undefined ? value : inner(value)),
      );
  }
}
