import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Linter } from 'eslint';
import typescript from 'typescript';
import { parser } from 'typescript-eslint';
import { expect, test } from 'vitest';
import { importDirections, importedPath, serverFloors } from '../../import-directions.config.js';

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
  ['desktop/server/features/games/view.js', '../../records/games', true],
  ['desktop/server/features/games/view.js', '../rounds/start-game', true],
  ['desktop/server/features/rounds/close.js', '../games/game-views', false],
  ['desktop/server/records/games.js', '../features/seats/seating', false],
  ['desktop/server/db/migrations/next.js', '../columns', true],
  ['desktop/server/db/migrations/next.js', '@server/records/games', false],
  ['desktop/server/live/hub.js', '../http/services', false],
  ['desktop/server/http/api.js', '../handlers', false],
  ['desktop/server/handlers.js', './features/new/handlers', true],
  ['desktop/server/features/new/handlers.js', '../users/update-user', true],
  ['desktop/server/features/new/handlers.js', '../newer/view', false],
  ['desktop/server/features/users/handlers.js', '../new/view', false],
])('%s importing %s is allowed: %s', (file, specifier, allowed) => {
  const config = {
    languageOptions: { parser },
    plugins: { own: { rules: { importDirections } } },
    rules: { 'own/importDirections': 2 },
  };
  for (const form of ['import %', 'import type { A } from %', 'export * from %', 'import(%)', 'type A = import(%).A']) {
    const complaints = new Linter().verify(form.replace('%', `'${specifier}'`), config, resolve(file));
    expect(
      complaints.map(({ ruleId }) => ruleId),
      form,
    ).toEqual(allowed ? [] : ['own/importDirections']);
  }
});

test("the server's floors are its folders, each listed once", () => {
  const foldersIn = (path: string) =>
    readdirSync(join('desktop/server', path), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? path + entry.name : [],
    );
  const lending = foldersIn('features/').filter((folder) => serverFloors.includes(folder));
  expect([...serverFloors, 'features'].sort()).toEqual([...foldersIn(''), ...lending].sort());
});
