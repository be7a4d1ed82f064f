import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Linter } from 'eslint';
import typescript from 'typescript';
import { expect, test } from 'vitest';
import { importDirections, importedPath } from '../../import-directions.config.js';

const sources = ['shared', 'engine', 'desktop', 'player-web']
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
  .filter((file) => /\.(ts|tsx|js)$/.test(file))
  .map((file) => file.replaceAll('\\', '/'));

function importsOf(file: string) {
  const { importedFiles } = typescript.preProcessFile(readFileSync(file, 'utf8'));
  return importedFiles.flatMap(({ fileName }) => {
    const path = importedPath(resolve(file), fileName);
    return [path, `${path}.ts`, `${path}.tsx`].filter((candidate) => sources.includes(candidate));
  });
}

function cyclesIn(graph: Map<string, string[]>) {
  const cycles: string[] = [];
  const cleared = new Set<string>();
  function visit(file: string, trail: string[]) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (trail.includes(file) || cleared.has(file)) return;
    for (const next of graph.get(file) ?? []) visit(next, [...trail, file]);
    cleared.add(file);
  }
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}

test('no module imports itself through others, not even for a type', () => {
  const graph = new Map(sources.map((file) => [file, importsOf(file)]));
  expect(cyclesIn(graph)).toEqual([]);

  graph.get('shared/domain/languages.ts')!.push('desktop/cli/trimestre.ts');
  expect(cyclesIn(graph)).not.toEqual([]);
});

test.each([
  ['engine/rule.js', '@shared/domain/money', true],
  ['engine/rule.js', '../desktop/server/host', false],
  ['player-web/page.js', '@engine/market/demand', false],
  ['shared/ui/form.js', '@engine/forecast', true],
  ['shared/ui/form.js', '@engine/bots/strong', false],
  ['desktop/server/feature.js', '@shared/ui/theme', false],
  ['desktop/main/menu.js', '@server/db/driver', false],
])('%s importing %s is allowed: %s', (file, specifier, allowed) => {
  const config = { plugins: { own: { rules: { importDirections } } }, rules: { 'own/importDirections': 2 } };
  const complaints = new Linter().verify(`import '${specifier}';`, config, resolve(file));
  expect(complaints.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ['own/importDirections']);
});
