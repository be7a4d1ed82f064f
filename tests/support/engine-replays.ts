import { shippedProducts } from '@shared/domain/catalogue';
import { criterionNames, defaultCriteria, eventTargets, levels, type Criteria } from '@shared/domain/settings';
import { classPrice } from '@engine/bots/class-price';
import { botKinds, decideAsBot } from '@engine/bots/decide';
import { openingState } from '@engine/opening';
import { resolveQuarter, type QuarterResult } from '@engine/quarter';
import { classic } from '@engine/scenarios/shipped';

// What a release computed for these games is kept in tests/fixtures/releases. Adding or changing a game needs a release.
const unevenCriteria = Object.fromEntries(criterionNames.map((name, index) => [name, 0.5 + (index % 4) / 2]));
export const replayedGames = [
  ...levels.flatMap((level) =>
    [0, 1].map((index) => ({
      seed: 100 * level + index,
      level,
      product: 2 * (level - 1) + index,
      quarters: 8,
      criteria: index === 0 ? defaultCriteria : (unevenCriteria as Criteria),
      bots: botKinds,
    })),
  ),
  { seed: -7, level: 3, product: 4, quarters: 24, criteria: defaultCriteria, bots: ['innovator', 'random', 'easy'] },
  { seed: 9, level: 1, product: 1, quarters: 4, criteria: defaultCriteria, bots: ['strong'] },
] as const;

/** Every target strikes, upwards and downwards, announced and hidden. */
const eventsOf = (turn: number) =>
  turn % 5 === 0 ? [] : [{ target: eventTargets[turn % eventTargets.length]!, impact: turn % 3 ? 25 : -30 }];

const adjustmentOf = (quarter: number, key: number) => [0, 25_000, 0, 0, -12_345.678, 0, 0][(quarter + key) % 7]!;

/** Each quarter's state, metrics, report and market. */
export function replay({ seed, level, quarters, criteria, bots, ...game }: (typeof replayedGames)[number]) {
  const product = shippedProducts[game.product]!;
  const played: QuarterResult[] = [];
  for (let quarter = 1; quarter <= quarters; quarter++) {
    const last = played.at(-1);
    const announcedEvents = eventsOf(quarter + game.product);
    const hiddenEvents = eventsOf(3 * quarter + level);
    const setting = {
      scenario: classic,
      rules: classic,
      quarter,
      level,
      product,
      criteria,
      meanResearchLevel: last?.market.meanResearchLevel ?? 0,
    };
    const meanPrice = classPrice(last?.companies.map(({ metrics }) => metrics) ?? []);
    const companies = bots.map((bot, index) => {
      const key = index + 1;
      const { state = openingState(classic), played: lastDecisions } = last?.companies[index] ?? {};
      const adjustment = adjustmentOf(quarter, key);
      const view = { state, lastDecisions, meanPrice, context: { ...setting, events: announcedEvents, adjustment } };
      return { key, state, adjustment, decisions: decideAsBot(bot, view, { scenario: classic, seed, key }) };
    });
    played.push(resolveQuarter({ ...setting, seed, announcedEvents, hiddenEvents, companies }));
  }
  return played;
}
