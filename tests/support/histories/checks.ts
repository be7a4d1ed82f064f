import { expect } from 'vitest';
import { toThousandths } from '@shared/domain/money';
import { openingFigures } from '@engine/opening';
import { classic } from '@engine/scenarios/shipped';
import type { Actor } from '../class';
import { figuresOf } from '../releases';

const openingStatements = openingFigures(classic).statements;

const byName = <T extends { displayName: string }>(people: T[]) =>
  [...people].sort((a, b) => a.displayName.localeCompare(b.displayName));

/** All that a coach can see of a game, without the ids, which differ between a game and its copy. */
export async function portraitOf(coach: Actor, gameId: number) {
  const { api } = coach;
  const game = await api('GET /v1/games/:gameId', { gameId });
  const { quarterCount, level, criteria, status, practice, closedQuarters } = game;
  const companies = [];
  // A username may be taken on the other laptop.
  const names = new Map<string, string>();
  for (const company of (await api('GET /v1/games/:gameId/room', { gameId })).companies) {
    const { id: companyId, number, name, standing } = company;
    const { values, ready } = await api('GET /v1/companies/:companyId/workspace', { companyId });
    const players = byName(company.players).map(({ displayName }) => displayName);
    for (const { username, displayName } of company.players) names.set(username, displayName);
    const grants = company.adjustments.map(({ amount }) => amount).sort();
    companies.push({ number, name, standing, isBot: company.status === 'bot', players, grants, values, ready });
  }
  const { companies: results, marks } = await figuresOf(coach, gameId);
  return {
    ...{ quarterCount, level, criteria, status, practice, closedQuarters, companies, results },
    marks: byName(marks.map(({ username, ...mark }) => ({ displayName: names.get(username)!, ...mark }))),
  };
}

/** Each quarter opens on the books that the one before closed on, or on new ones after a reset. */
export async function expectBooksToRollForward({ api }: Actor, gameId: number) {
  const { companies, rounds, closedQuarters } = await api('GET /v1/games/:gameId', { gameId });
  const log = await api('GET /v1/games/:gameId/log', { gameId });
  const resets = log.filter(({ action }) => action === 'dashboard.company-reset').map(({ details }) => details);
  for (const { id: companyId } of companies) {
    const results = (await api('GET /v1/companies/:companyId/resultats', { companyId }))['hydra:member'];
    const quarters = results.map(({ quarter }) => quarter);
    expect(quarters).toEqual(quarters.map((_, index) => closedQuarters - quarters.length + index + 1));
    let before = openingStatements;
    for (const quarter of quarters) {
      const roundId = rounds[quarter - 1]!.id;
      const books = (await api('GET /v1/companies/:companyId/quarters/:roundId', { companyId, roundId })).report
        .statements;
      const wasReset = resets.some((reset) => reset.companyId === companyId && reset.quarter === quarter);
      const starts = wasReset ? [before, openingStatements] : [before];
      expect(starts.map(({ closingCash, totalEquity }) => [closingCash, toThousandths(totalEquity)])).toContainEqual([
        books.openingCash,
        toThousandths(books.totalEquity) - toThousandths(books.netResult),
      ]);
      expect(books.totalAssets).toBe(books.totalEquityAndLiabilities);
      before = books;
    }
  }
}

/** What the coach's screens ask for. */
export const screensOf = ({ api }: Actor, gameId: number) => [
  () => api('GET /v1/games/:gameId/projection', { gameId }),
  () => api('GET /v1/games/:gameId/marks', { gameId }),
  () => api('GET /v1/debrief/game/:gameId', { gameId }),
  () => api('GET /v1/standings/game/:gameId', { gameId }),
  () => api('GET /v1/gamesresults/:gameId', { gameId }),
  () => api('GET /v1/gamesassiduity/:gameId', { gameId }),
  () => api('GET /v1/rounds/undo/:gameId', { gameId }),
  () => api('GET /v1/staff_actions'),
];
