import type { CompanyState } from '@shared/domain/company-state';
import { fieldIds, type Decisions } from '@shared/domain/decision-fields';
import type { Metrics } from '@shared/domain/metrics';
import { defaultCriteria, type Level, type ProductProfile } from '@shared/domain/scenario';
import { ratio } from '../curves';
import { nearestLegalValue } from '../legal-decisions';
import { openingState } from '../opening';
import type { QuarterInput } from '../play';
import { resolveQuarter, type CompanyResult } from '../quarter';
import { roundFraction } from '../rounding';
import { decideAsBot, summariseRivals, type BotKind, type BotView, type Seat } from './decide';

export type Player = (view: BotView, seat: Seat) => Decisions;

export const botPlayer =
  (kind: BotKind): Player =>
  (view, seat) =>
    decideAsBot(kind, view, seat);

export interface BotGame {
  seed: number;
  quarters: number;
  level: Level;
  product: ProductProfile;
  players: Player[];
}

/** In quarters `from` to `until`, `set` replaces and then `scale` multiplies a player's decisions. */
export interface Interference {
  from?: number;
  until?: number;
  set?: Partial<Decisions>;
  scale?: Partial<Decisions>;
}

export function interfereWith(
  player: Player,
  { from = 1, until = Infinity, set = {}, scale = {} }: Interference,
): Player {
  const fields = fieldIds.filter((field) => field in set || field in scale);
  return (view, seat) => {
    const { quarter, product } = view.context;
    const decisions = player(view, seat);
    if (quarter < from || quarter > until) return decisions;
    const changed = { ...decisions };
    for (const field of fields) {
      changed[field] = nearestLegalValue(field, (set[field] ?? decisions[field]) * (scale[field] ?? 1), product);
    }
    return changed;
  };
}

/** What the next quarter's players need to know of each company. */
export interface Standing {
  state: CompanyState;
  metrics: Pick<Metrics, 'prixVente' | 'partMarche'>;
}

/** The quarter's input, once every player has decided. `last` is empty before the first quarter. */
export function askPlayers(game: BotGame, quarter: number, last: readonly Standing[]): QuarterInput {
  const { seed, level, product } = game;
  const criteria = defaultCriteria;
  const meanResearchLevel = roundFraction(
    ratio(
      last.reduce((sum, { state }) => sum + state.research.level, 0),
      last.length,
    ),
  );
  const context = { quarter, level, product, criteria, events: [], adjustment: 0, meanResearchLevel };
  const rivals = summariseRivals(last.map(({ metrics }) => metrics));
  const companies = game.players.map((player, index) => {
    const key = index + 1;
    const state = last[index]?.state ?? openingState();
    return { key, state, decisions: player({ state, context, rivals }, { seed, key }), adjustment: 0 };
  });
  return {
    seed,
    quarter,
    level,
    product,
    criteria,
    announcedEvents: [],
    hiddenEvents: [],
    meanResearchLevel,
    companies,
  };
}

/** Every quarter's results, in order. */
export function* playBotGame(game: BotGame): Generator<CompanyResult[]> {
  let last: CompanyResult[] = [];
  for (let quarter = 1; quarter <= game.quarters; quarter++) {
    last = resolveQuarter(askPlayers(game, quarter, last)).companies;
    yield last;
  }
}
