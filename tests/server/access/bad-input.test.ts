import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { connect } from '@server/db/driver';
import type { Endpoint } from '@shared/api/endpoint';
import { endpoints } from '@shared/api/table';
import { password, setUpClass, signIn } from '../../support/class';
import { testHost } from '../../support/host';
import { academy } from './academy';
import { attempt, type CallInput } from './expectation';
import { expected } from './expected';

type Schema = z.core.JSONSchema.BaseSchema;
type Path = (string | number)[];

// None is an address, so that no setting can send the host anywhere.
const oddTexts = [
  '',
  ' ',
  '\0',
  'a\ud83d',
  '__proto__',
  'constructor',
  "'; --",
  '%',
  '{{x}} $t(a)',
  '\u202e😀',
  '9'.repeat(30),
  '9999-12-31',
  '0000-01-01',
];
const oddNumbers = [0, -1, 0.5, 41, 999_999, 2 ** 31, 2 ** 53 - 1, 1e308, -1e308, 5e-324];
const oddShapes = [
  undefined,
  null,
  true,
  [],
  [null],
  [[]],
  {},
  { constructor: 1 },
  JSON.parse('{"__proto__":{"a":1}}'),
];
const oddValues: unknown[] = [...oddTexts, ...oddNumbers, ...oddShapes];
const oddSegments = ['0', '-1', '1.5', '999999999999', '9'.repeat(30), 'constructor', '%', '\0'];
const valuesPerField = Number(process.env.ODD_VALUES ?? 3);

/** The values at a schema's own edges, and just past them. */
function edgesOf({ minimum, maximum, maxLength, enum: choices }: Schema): unknown[] {
  const numbers = [minimum, maximum].flatMap((edge) => (edge === undefined ? [] : edge));
  const past = [...(minimum === undefined ? [] : [minimum - 1]), ...(maximum === undefined ? [] : [maximum + 1])];
  const texts = maxLength === undefined ? [] : ['é'.repeat(maxLength), 'x'.repeat(maxLength + 1)];
  return [...numbers, ...past, ...texts, ...(choices?.slice(-1) ?? [])];
}

/** Every place in an input that its schema describes, optional ones included. */
function fieldsOf(schema: Schema, path: Path): { path: Path; edges: unknown[] }[] {
  const kinds = [schema, ...(schema.anyOf ?? [])];
  const children = kinds.flatMap(({ properties = {}, items, additionalProperties }) => [
    ...Object.entries(properties),
    ...(items ? [[0, items]] : []),
    ...(additionalProperties ? [['price', additionalProperties]] : []),
  ]) as [string | number, Schema][];
  return [
    { path, edges: kinds.flatMap(edgesOf) },
    ...children.flatMap(([key, child]) => fieldsOf(child, [...path, key])),
  ];
}

function replaced(input, [key, ...rest]: Path, value: unknown) {
  if (key === undefined) return value;
  const copy = typeof key === 'number' ? [...(input ?? [])] : { ...input };
  return Object.assign(copy, { [key]: replaced(input?.[key], rest, value) });
}

async function spoiled(route: string, endpoint: Endpoint, valid: CallInput, seed: number): Promise<CallInput[]> {
  const fields = (['body', 'query'] as const).flatMap((part) =>
    endpoint[part] ? fieldsOf(z.toJSONSchema(endpoint[part], { io: 'input', unrepresentable: 'any' }), [part]) : [],
  );
  const draw = <Value>(values: Value[], index: number) => {
    const count = Math.min(valuesPerField, values.length);
    return fc.sample(fc.shuffledSubarray(values, { minLength: count, maxLength: count }), {
      seed: seed + index,
      numRuns: 1,
    })[0]!;
  };
  const bytes = valid.file instanceof Blob ? new Uint8Array(await valid.file.arrayBuffer()) : undefined;
  const files = bytes
    ? [[], [bytes.slice(0, bytes.length / 2)], [bytes.map((byte, at) => (at > 20 ? byte ^ at : byte))]]
    : [];
  return [
    ...fields.flatMap(({ path, edges }, index) =>
      [...edges, ...draw(oddValues, index)].map((value) => replaced(valid, path, value)),
    ),
    ...[...route.matchAll(/:(\w+)/g)].flatMap(([, name], index) =>
      draw(oddSegments, index).map((value) => ({ ...valid, [name!]: value })),
    ),
    ...files.map((parts) => ({ ...valid, file: new Blob(parts) })),
    ...(bytes ? [{ ...valid, file: undefined }] : []),
  ];
}

const logOf = (dataDir: string) =>
  readdirSync(join(dataDir, 'logs'))
    .map((name) => readFileSync(join(dataDir, 'logs', name), 'utf8'))
    .join('');
const secretsInLog = new RegExp(`${password}|\\$argon2|eyJ[\\w-]+\\.|@planted|smtp-secret|provider-secret`);

test('no bad input to any endpoint is a server error, and a refused one changes nothing', async () => {
  const world = await academy();
  const faults: string[] = [];
  const codes = new Set<string>();

  for (const [index, { route, cases }] of expected.entries()) {
    const { allowed, input } = cases[0]!;
    for (const bad of await spoiled(route, endpoints[route], await input(world), index * 1000)) {
      const { status, code } = await attempt(world, world.host.consoleUrl, allowed[0] ?? 'anonymous', route, bad);
      const changed = world.store.restore();
      codes.add(code);
      if (status >= 500 || status === 0 || (code !== 'ok' && changed.length > 0)) {
        faults.push(`${route}: ${code} ${changed} for ${JSON.stringify(bad).slice(0, 300)}`);
      }
    }
  }

  expect(faults).toEqual([]);
  expect([...codes]).toEqual(expect.arrayContaining(['ok', 'invalid-input', 'not-found', 'decision-out-of-range']));
  expect(logOf(world.host.dataDir)).not.toMatch(secretsInLog);
}, 240_000);

test('a real fault is logged without what the request carried, and its cause is kept from the caller', async () => {
  const host = await testHost();
  await setUpClass(host, { teams: { Atlas: ['amira'] } });
  const store = connect(join(host.dataDir, 'trimestre.sqlite'));
  store.exec('drop table refreshTokens').close();

  await expect(signIn(host.playerUrl, 'amira')).rejects.toEqual(expect.objectContaining({ status: 500, details: {} }));

  expect(logOf(host.dataDir)).toContain('no such table');
  expect(logOf(host.dataDir)).not.toMatch(secretsInLog);
});
