import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { fromWire } from '@shared/api/wire';
import type { Actor } from './class';

export const releasesFolder = join(import.meta.dirname, '../fixtures/releases');
export const releases = readdirSync(releasesFolder);

export const releasedFile = (release: string, name: string) => readFileSync(join(releasesFolder, release, name));
export const recorded = (release: string, name: string) =>
  JSON.parse(brotliDecompressSync(releasedFile(release, `${name}.json.br`)).toString());

/** The figures of a game that no upgrade may change, without the ids, which differ from one store to another. */
export async function figuresOf({ api }: Actor, gameId: number) {
  const game = await api('GET /v1/games/:gameId', { gameId });
  const companies = [];
  for (const { id: companyId } of game.companies) {
    const quarters = [];
    for (const { quarter: number } of (await api('GET /v1/companies/:companyId/resultats', { companyId }))[
      'hydra:member'
    ]) {
      const quarter = await api('GET /v1/companies/:companyId/quarters/:roundId', {
        companyId,
        roundId: game.rounds.find(({ quarter }) => quarter === number)!.id,
      });
      const figures = Object.entries(quarter.result).filter(
        ([name, value]) => typeof value === 'number' && !/^id$|Id$/.test(name),
      );
      quarters.push({ ...quarter, result: Object.fromEntries(figures) });
    }
    companies.push(quarters);
  }
  const { scheme, players } = await api('GET /v1/games/:gameId/marks', { gameId });
  const marks = players.map(({ username, scores, computed, override, mark }) => ({
    username,
    scores,
    computed,
    override,
    mark,
  }));
  return { companies, scheme, marks };
}

/** Passes every quarter that is left. */
export async function playOut({ api }: Actor, gameId: number) {
  while ((await api('GET /v1/rounds/actif/:gameId', { gameId })).status === 'open')
    await api('POST /v1/rounds/pass/:gameId', { gameId });
}

/** Where `today` departs from `released`, but for the keys that it adds. */
export function departures(today: unknown, released: unknown, path = ''): string[] {
  if (typeof released !== 'object' || released === null || typeof today !== 'object' || today === null)
    return today === released ? [] : [`${path}: ${JSON.stringify(today)}, released as ${JSON.stringify(released)}`];
  if (Array.isArray(released) && (today as unknown[]).length !== released.length)
    return [`${path}: ${JSON.stringify(today).slice(0, 300)}, released as ${JSON.stringify(released).slice(0, 300)}`];
  return Object.entries(released).flatMap(([key, value]) =>
    departures(Reflect.get(today, key), value, `${path}/${key}`),
  );
}

/**
 * Without the two statements of 0.1.0 that were untrue: the warning `priceBelowCost`, and a market's `meanPrice`
 * (its segments' stay). tests/server/sales-figures.test.ts holds them to their right values.
 */
function withoutCorrected(release: string, figures: unknown) {
  if (release !== '0.1.0') return figures;
  return JSON.parse(JSON.stringify(figures), (key, value) => {
    if (key === 'warnings') return value.filter(({ code }: { code: string }) => code !== 'priceBelowCost');
    return key === 'market' && value?.study1 ? { ...value, meanPrice: null } : value;
  });
}

/** The first few, which are enough to read. Version 0.1 recorded its figures under the names that the API still has. */
export const departuresFrom = (release: string, today: unknown, released: unknown) =>
  departures(withoutCorrected(release, today), withoutCorrected(release, fromWire(released))).slice(0, 10);
