import { readFileSync } from 'node:fs';

/** The addresses that docs/routes.md lists under a heading, but for those that need more than a game's id. */
export function routesUnder(heading: string) {
  const section = readFileSync('docs/routes.md', 'utf8').split(`## ${heading}`)[1]!.split('\n## ')[0]!;
  const rows = section.split('\n').filter((line) => line.startsWith('| `'));
  const addresses = rows.flatMap((row) => row.split('|')[1]!.match(/(?<=`)\/[^`]*/g) ?? []);
  return addresses.filter((address) => !/\*|:(?!gameId)/.test(address));
}
