import { limits } from '../limits';
import { checkScenario, type FaultKind } from './faults';
import { readScenario, scenarioFormat, type Scenario } from './scenario';

export const scenarioExtension = '.trimestre-scenario';

/** Its `code` is worded at `library:errors.<code>`, with its `details`. */
export class ScenarioRefusal extends Error {
  constructor(
    readonly code: FaultKind | 'oversized' | 'encoding' | 'damaged' | 'not-a-scenario' | 'newer',
    readonly details: Record<string, string | number> = {},
  ) {
    super([code, ...Object.values(details)].join(' '));
  }
}

/** The field at which a value has more parts than any scenario has. The schema would take seconds to fault each of them. */
function crowdedField(value: unknown): string | undefined {
  const waiting: [field: string, part: unknown][] = [['', value]];
  for (const [field, part] of waiting) {
    if (typeof part !== 'object' || part === null) continue;
    const entries = Object.entries(part);
    if (waiting.length + entries.length > limits.scenarioValues) return field.slice(1, limits.nameLength);
    for (const [step, inner] of entries) waiting.push([`${field}.${step}`, inner]);
  }
  return undefined;
}

/** What the library takes in, from a file or from the editor. Throws a `ScenarioRefusal` for the first fault. */
export function admitScenario(value: unknown): Scenario {
  const format = (value as { format?: unknown } | null)?.format;
  if (format === undefined) throw new ScenarioRefusal('not-a-scenario');
  if (typeof format === 'number' && format > scenarioFormat) {
    throw new ScenarioRefusal('newer', { field: 'format', format, limit: scenarioFormat });
  }
  const crowded = crowdedField(value);
  if (crowded !== undefined) throw new ScenarioRefusal('too-many', { field: crowded, limit: limits.scenarioValues });
  const [fault] = checkScenario(value).faults;
  if (fault) {
    const { kind, ...details } = fault;
    throw new ScenarioRefusal(kind, details);
  }
  const scenario = readScenario(value);
  refuseSize(new TextEncoder().encode(JSON.stringify(scenario)), limits.scenarioBytes);
  return scenario;
}

function refuseSize({ length }: Uint8Array, most: number): void {
  if (length > most) throw new ScenarioRefusal('oversized', { limit: most / 1024 });
}

const encodingByMark: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

export function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingByMark[bytes.subarray(0, 2).join()] ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new ScenarioRefusal('encoding');
  }
}

/** About where `JSON.parse` gave up. Its message, which is in English, has a position, the text around it, or neither at the end. */
export function faultyLine(text: string, { message }: SyntaxError): number {
  const [, sign = '', around] = /token '(.+?)', (?:\.{3})?"(.*)"/s.exec(message) ?? [];
  const position = around
    ? text.indexOf(around) + around.indexOf(sign)
    : Number(/position (\d+)/.exec(message)?.[1] ?? text.length);
  return text.slice(0, position).split('\n').length;
}

function valueOf(text: string): unknown {
  if (!text.includes('"format"')) throw new ScenarioRefusal('not-a-scenario');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ScenarioRefusal('damaged', { line: faultyLine(text, error as SyntaxError) });
  }
}

/** JSON in UTF-8, or in UTF-16 with its byte order mark. Throws a `ScenarioRefusal`. */
export function readScenarioFile(bytes: Uint8Array): Scenario {
  refuseSize(bytes, limits.scenarioFileBytes);
  return admitScenario(valueOf(textOf(bytes)));
}

export const scenarioFileText = (scenario: Scenario): string => `${JSON.stringify(scenario, null, 2)}\n`;
