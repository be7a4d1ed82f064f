import { sql } from 'kysely';
import type { Decisions, SheetKey, Stage } from '@shared/domain/decision-fields';
import type { Scenario } from '@shared/domain/scenario/scenario';
import type { Level, ProductProfile } from '@shared/domain/settings';
import { flag, fromJson, toJson } from '../db/columns';
import { found } from '../db/found';
import { named, query } from '../db/query';
import type { Store } from '../db/store';
import { playedScenario } from './game-scenarios';
import { carriesOver, planFor } from './plans';
import { keptProfile, profileOf } from './products';
import { namedResult } from './results';
import type { RoundState } from './rounds';

/** One company's decisions for one round. */
export interface Sheet extends Stage {
  round: Pick<RoundState, 'id' | 'gameId' | 'quarter' | 'status'>;
  companyId: number;
  rules: Scenario;
  product: ProductProfile;
  /** False in the quarter that the company opens or is reset in. */
  carriesOver: boolean;
  saved: Partial<Decisions>;
  authors: Partial<Record<SheetKey, number>>;
  ready: boolean;
  /** The quarter was reopened for other companies, and this one replays what it played. */
  locked: boolean;
}

// One query, because a whole class saves at the same moment.
const sheetQuery = query
  .selectFrom('rounds')
  .innerJoin('games', 'games.id', 'rounds.gameId')
  .innerJoin('products', 'products.id', 'games.productId')
  .innerJoin('companies', (join) => join.on('companies.id', '=', named('companyId')))
  .leftJoin('decisions', (join) => join.onRef('roundId', '=', 'rounds.id').onRef('companyId', '=', 'companies.id'))
  .select(['rounds.gameId', 'quarter', 'status', 'firstQuarter', 'saved', 'authors', 'ready', 'locked'])
  .select(['practice', 'productId', 'keptProduct', 'typeOfMarket', 'evolution', 'dimension'])
  // A quarter that has been played before keeps the level that it was played at.
  .select(sql<Level>`coalesce(inputs ->> 'level', level)`.as('level'))
  .where('rounds.id', '=', named('roundId'))
  .compile();

const playedQuery = namedResult.select('played').compile();

const content = { saved: named<string>('saved'), authors: named<string>('authors'), ready: named<0 | 1>('ready') };
const saving = query
  .insertInto('decisions')
  .values({ roundId: named('roundId'), companyId: named('companyId'), ...content })
  .onConflict((conflict) => conflict.doUpdateSet(content))
  .compile();

function playedIn(db: Store, gameId: number, quarter: number, companyId: number): Decisions | undefined {
  const row = db.get(playedQuery, { gameId, quarter, companyId });
  return row && fromJson(row.played);
}

export function readSheet(db: Store, roundId: number, companyId: number): Sheet {
  const row = found(db.get(sheetQuery, { roundId, companyId }));
  const { gameId, quarter, status } = row;
  return {
    round: { id: roundId, gameId, quarter, status },
    companyId,
    rules: playedScenario(db, { id: gameId, practice: row.practice }, status !== 'waiting'),
    level: row.level,
    quarter,
    product: profileOf(keptProfile(row, row.productId) ?? row),
    carriesOver: carriesOver(row, quarter),
    saved: row.saved ? fromJson(row.saved) : {},
    authors: row.authors ? fromJson(row.authors) : {},
    ready: row.ready === 1,
    locked: row.locked === 1,
  };
}

export function writeSheet(db: Store, { round, companyId, saved, authors, ready }: Sheet): void {
  db.run(saving, { roundId: round.id, companyId, saved: toJson(saved), authors: toJson(authors), ready: flag(ready) });
}

export const lastPlayedOf = (db: Store, { carriesOver, round, companyId }: Sheet): Decisions | undefined =>
  carriesOver ? playedIn(db, round.gameId, round.quarter - 1, companyId) : undefined;

/** What played, for a closed quarter; otherwise what would play now. */
export function valuesOf(db: Store, sheet: Sheet): Decisions {
  const { round, companyId, saved } = sheet;
  const played = round.status === 'closed' ? playedIn(db, round.gameId, round.quarter, companyId) : undefined;
  return played ?? planFor(sheet, lastPlayedOf(db, sheet), saved);
}
