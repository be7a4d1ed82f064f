import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { ZodError } from 'zod';
import { withWireKeys } from '@shared/api/wire';
import { fieldNames } from '@shared/api/wire-names';
import { botPlayer, playBotGame } from '@engine/bots/bot-game';
import { limits } from '@shared/domain/limits';
import { classic } from '@engine/scenarios/shipped';
import { simulateLine, type SimulateLine } from './simulate-line';

function play({ companies, ...game }: SimulateLine): object {
  const players = companies.map(({ bot, ...interference }) => botPlayer(bot, interference));
  const results = companies.map((): object[] => []);
  let values: number[] = [];
  let quarter = 0;
  for (const outcomes of playBotGame({ ...game, scenario: classic, players })) {
    quarter++;
    outcomes.forEach(({ key, metrics }, seat) =>
      results[seat]?.push(withWireKeys(fieldNames.result, { quarter, companyId: key, ...metrics })),
    );
    values = outcomes.map(({ metrics }) => metrics.companyValue);
  }
  return { values, results };
}

function read(line: string): SimulateLine {
  if (line.length > limits.bodyBytes) throw new SyntaxError(`longer than ${limits.bodyBytes} characters`);
  return simulateLine.parse(JSON.parse(line));
}

function causeOf(error: unknown): string {
  if (error instanceof SyntaxError) return `not a line of JSON: ${error.message}`;
  if (!(error instanceof ZodError)) throw error;
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
}

/**
 * Plays one bot game for each line of JSON and answers it with one line, so answers always match their questions.
 * A bad line is answered with `{error}`, repeated on `problems`, and makes the exit code 1.
 */
export async function simulate(
  input: Readable,
  output: Writable,
  problems: Writable = process.stderr,
): Promise<number> {
  let exitCode = 0;
  let lineNumber = 0;
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    lineNumber++;
    if (line.trim() === '') continue;
    let answer: object;
    try {
      answer = play(read(line.trim()));
    } catch (failure) {
      const error = `Line ${lineNumber}: ${causeOf(failure)}`;
      problems.write(`${error}\n`);
      answer = { error };
      exitCode = 1;
    }
    if (!output.write(`${JSON.stringify(answer)}\n`)) await once(output, 'drain');
  }
  return exitCode;
}
