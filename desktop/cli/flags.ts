import { parseArgs } from 'node:util';
import { t, UsageError } from './wording';

export interface FlagRules<Name extends string> {
  /** Flags followed by a value. */
  values: readonly Name[];
  /** Flags that stand alone; a present one reads as an empty string. */
  switches?: readonly Name[];
  /** Ignores the rest of the line, which in the desktop app belongs to Chromium. */
  amongOthers?: boolean;
}

export function readFlags<Name extends string>(args: string[], rules: FlagRules<Name>): Partial<Record<Name, string>> {
  const options = Object.fromEntries(rules.values.map((name) => [name, { type: 'string' } as const]));
  // Node's strict mode words its refusals in English only.
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const flags: Record<string, string> = {};
  for (const token of tokens) {
    if (token.kind === 'option' && Object.hasOwn(options, token.name)) {
      if (!token.value || token.value.startsWith('--'))
        throw new UsageError(t('usage.needsValue', { flag: token.rawName }));
      flags[token.name] = token.value;
    } else if (token.kind === 'option' && rules.switches?.includes(token.name as Name)) {
      flags[token.name] = '';
    } else if (!rules.amongOthers) {
      throw new UsageError(t('usage.unknown', { argument: args[token.index] }));
    }
  }
  return flags as Partial<Record<Name, string>>;
}
