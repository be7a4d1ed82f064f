import type { CompanyState } from '@shared/domain/company-state';
import { fieldIds, type Decisions } from '@shared/domain/decision-fields';
import type { Competition } from '@shared/domain/estimate';
import { sumOf } from '@shared/domain/mean';
import type { Metrics } from '@shared/domain/metrics';
import { defaultCriteria, type Level, type ProductProfile } from '@shared/domain/settings';
import type { Rules } from '@shared/domain/scenario/rules';
import type { Scenario } from '@shared/domain/scenario/scenario';
import { ratio } from '../curves';
import { nearestLegalValue } from '../legal-decisions';
import { openingState } from '../opening';
import type { Entrant, QuarterInput } from '../play';
import { resolveQuarter, type CompanyResult } from '../quarter';
import { roundFraction } from '../rounding';
import { zip } from '../zip';
import type { BotView } from './bot-view';
import { decideAsBot, type BotKind, type Seat } from './decide';
import { classPrice } from './class-price';

/** In quarters `from` to `until`, `set` replaces and then `scale` multiplies a player's decisions. */
export interface Interference {
  from?: number;
  until?: number;
  set?: Partial<Decisions>;
  scale?: Partial<Decisions>;
}

export interface Player {
  decide: (view: BotView, seat: Seat) => Decisions;
  interference?: Interference;
}

export const botPlayer = (kind: BotKind, interference?: Interference): Player => ({
  decide: (view, seat) => decideAsBot(kind, view, seat),
  interference,
});

export interface BotGame {
  scenario: Scenario;
  seed: number;
  quarters: number;
  level: Level;
  product: ProductProfile;
  players: Player[];
}

function interfere(decisions: Decisions, interference: Interference, rules: Rules): Decisions {
  const { set = {}, scale = {} } = interference;
  const changed = { ...decisions };
  for (const field of fieldIds) {
    if (field in set || field in scale) {
      changed[field] = nearestLegalValue(field, (set[field] ?? decisions[field]) * (scale[field] ?? 1), rules);
    }
  }
  return changed;
}

const strikes = ({ from = 1, until = Infinity }: Interference, quarter: number) => from <= quarter && quarter <= until;

/** What the next quarter's players need to know of each company. */
export interface Standing {
  state: CompanyState;
  metrics: Pick<Metrics, 'price' | 'marketShare'>;
  /** Before any interference: a bot remembers its own thoughts, so that a scaling does not compound. */
  intended: Decisions;
}

export interface BotQuarter extends QuarterInput {
  companies: (Entrant & Pick<Standing, 'intended'>)[];
}

/** The quarter's input, once every player has decided. `last` is empty before the first quarter. */
export function askPlayers(
  game: BotGame,
  quarter: number,
  last: readonly Standing[],
  competition?: Competition,
): BotQuarter {
  const { scenario, seed, level, product } = game;
  const criteria = defaultCriteria;
  const researchLevels = sumOf(last, ({ state }) => state.research.level);
  const meanResearchLevel = roundFraction(ratio(researchLevels, last.length));
  const context = { rules: scenario, quarter, level, product, criteria, events: [], adjustment: 0, meanResearchLevel };
  const meanPrice = classPrice(last.map(({ metrics }) => metrics));
  const companies = game.players.map(({ decide, interference }, index) => {
    const key = index + 1;
    const state = last[index]?.state ?? openingState(scenario);
    const intended = decide(
      { state, context, meanPrice, competition, lastDecisions: last[index]?.intended },
      { scenario, seed, key },
    );
    const decisions =
      interference && strikes(interference, quarter) ? interfere(intended, interference, scenario) : intended;
    return { key, state, decisions, intended, adjustment: 0 };
  });
  return {
    scenario,
    seed,
    quarter,
    level,
    product,
    criteria,
    announcedEvents: [],
    hiddenEvents: [],
    meanResearchLevel,
    competition,
    companies,
  };
}

/** Every quarter's results, in order. */
export function* playBotGame(game: BotGame): Generator<(CompanyResult & Standing)[]> {
  let last: (CompanyResult & Standing)[] = [];
  let competition: Competition | undefined;
  for (let quarter = 1; quarter <= game.quarters; quarter++) {
    const input = askPlayers(game, quarter, last, competition);
    const { companies, market } = resolveQuarter(input);
    competition = market.competition;
    last = zip(companies, input.companies, (result, { intended }) => ({ ...result, intended }));
    yield last;
  }
}
