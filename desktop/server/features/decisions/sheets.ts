import type { Decisions, FieldId } from '@shared/domain/decision-fields';
import type { Level, ProductProfile } from '@shared/domain/scenario';
import { flag, fromJson, toJson } from '../../db/columns';
import { named, query } from '../../db/query';
import type { Store } from '../../db/store';
import { productOf } from '../catalogue/products';
import { gameRow, profileOf } from '../games/game-rows';
import { results } from '../results/result-rows';
import { roundRow, type RoundState } from '../rounds/round-rows';
import { companyRow } from '../seats/seat-rows';
import { carriesOver, planFor } from './plans';

/** One company's decisions for one round. */
export interface Sheet {
  round: RoundState;
  companyId: number;
  level: Level;
  product: ProductProfile;
  lastPlayed: Decisions | undefined;
  saved: Partial<Decisions>;
  authors: Partial<Record<FieldId, number>>;
  ready: boolean;
  /** The quarter was reopened for other companies, and this one replays what it played. */
  locked: boolean;
}

const sheetQuery = query
  .selectFrom('decisions')
  .select(['saved', 'authors', 'ready', 'locked'])
  .where('roundId', '=', named('roundId'))
  .where('companyId', '=', named('companyId'))
  .compile();

const playedQuery = results
  .select('played')
  .where('gameId', '=', named('gameId'))
  .where('roundNb', '=', named('roundNb'))
  .where('companyId', '=', named('companyId'))
  .compile();

const content = { saved: named<string>('saved'), authors: named<string>('authors'), ready: named<0 | 1>('ready') };
const saving = query
  .insertInto('decisions')
  .values({ roundId: named('roundId'), companyId: named('companyId'), ...content })
  .onConflict((conflict) => conflict.doUpdateSet(content))
  .compile();

export function playedIn(db: Store, gameId: number, roundNb: number, companyId: number): Decisions | undefined {
  const row = db.get(playedQuery, { gameId, roundNb, companyId });
  return row && fromJson(row.played);
}

export function readSheet(db: Store, roundId: number, companyId: number): Sheet {
  const round = roundRow(db, roundId);
  const game = gameRow(db, round.gameId);
  const row = db.get(sheetQuery, { roundId, companyId });
  const continues = carriesOver(companyRow(db, companyId), round.roundNb);
  return {
    round,
    companyId,
    level: round.playedLevel ?? game.levelGame,
    product: profileOf(productOf(db, game)),
    lastPlayed: continues ? playedIn(db, game.id, round.roundNb - 1, companyId) : undefined,
    saved: row ? fromJson(row.saved) : {},
    authors: row ? fromJson(row.authors) : {},
    ready: row?.ready === 1,
    locked: row?.locked === 1,
  };
}

export function writeSheet(db: Store, { round, companyId, saved, authors, ready }: Sheet): void {
  db.run(saving, { roundId: round.id, companyId, saved: toJson(saved), authors: toJson(authors), ready: flag(ready) });
}

/** What played, for a closed quarter; otherwise what would play now. */
export function valuesOf(db: Store, sheet: Sheet): Decisions {
  const { round, companyId, lastPlayed, saved } = sheet;
  const played = round.etat === 2 ? playedIn(db, round.gameId, round.roundNb, companyId) : undefined;
  return played ?? planFor(sheet, lastPlayed, saved);
}
