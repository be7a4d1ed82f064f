import type { Readable } from 'node:stream';
import type { TFunction } from 'i18next';
import { makeScenario } from '@engine/sketch/make';
import { limits } from '@shared/domain/limits';
import { faultyLine, scenarioFileText, textOf } from '@shared/domain/scenario/file';
import { checkSketch, notationFor, type Sketch } from '@shared/domain/sketch/sketch';
import { createFormat } from '@shared/i18n/numbers-format';
import { tellTrouble } from '@shared/i18n/sketch-trouble';
import { scenarioNamed } from './named-scenario';
import { chosenLanguage } from './wording';

/** A sketch that makes no scenario, with the cause already worded. */
export class SketchRefusal extends Error {}

async function readValue(input: Readable, t: TFunction): Promise<unknown> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of input as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > limits.sketchBytes) throw new SketchRefusal(t('command.tooLong', { limit: limits.sketchBytes }));
    chunks.push(chunk);
  }
  const text = textOf(Buffer.concat(chunks));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new SketchRefusal(t('command.notJson', { line: faultyLine(text, error as SyntaxError) }));
  }
}

function sketchIn(value: unknown, t: TFunction): Sketch {
  const { sketch, faults } = checkSketch(value);
  if (sketch) return sketch;
  const lines = faults.map(({ field, kind, limit }) => {
    if (field === '') return t('command.notJson', { line: 1 });
    return `${field}: ${t(kind === 'too-fine' ? 'faults.too-fine' : `library:faults.${kind}`, { limit })}`;
  });
  throw new SketchRefusal(lines.join('\n'));
}

/** The file of the sketch that `input` holds, and what is less than ideal in it. */
export async function makeFromSketch(input: Readable, t: TFunction): Promise<{ file: string; warnings: string[] }> {
  const sketch = sketchIn(await readValue(input, t), t);
  const { scenario, verdict, trouble } = makeScenario(sketch, scenarioNamed(sketch.like));
  if (!trouble) {
    return { file: scenarioFileText(scenario), warnings: verdict.warnings.map((code) => t(`warnings.${code}`)) };
  }
  const { cause, remedies } = tellTrouble(trouble, t, createFormat(chosenLanguage(), notationFor(sketch)));
  const advice = remedies.length > 0 ? [t('remedies.title'), ...remedies.map(({ text }) => `- ${text}`)] : [];
  throw new SketchRefusal([cause, ...advice].join('\n'));
}
