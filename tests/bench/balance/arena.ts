import {
  askPlayers,
  botPlayer,
  type BotGame,
  type BotQuarter,
  type Player,
  type Standing,
} from '@engine/bots/bot-game';
import { manage } from '@engine/bots/manager';
import { styles, type Strategy, type Style } from '@shared/domain/scenario/bots';
import { Luck } from '@engine/luck';
import { playQuarter } from '@engine/play';
import { shippedProducts } from '@shared/domain/catalogue';
import { fieldIds, type Decisions } from '@shared/domain/decision-fields';
import { toAmount } from '@shared/domain/money';
import { classic } from '@engine/scenarios/shipped';
import { tacticsFor } from '@engine/bots/tactics';

export type Setup = Omit<BotGame, 'players'>;
export type Format = Partial<Pick<Setup, 'level' | 'quarters'>>;

export const classSize = 8;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const shareOf = <Item>(items: readonly Item[], holds: (item: Item) => boolean): number =>
  items.filter(holds).length / items.length;

/** One game for each of `count` seeds; the shipped products take turns. */
export function setups(firstSeed: number, count: number, { level = 3, quarters = 8 }: Format = {}): Setup[] {
  return Array.from({ length: count }, (_, index) => ({
    scenario: classic,
    seed: firstSeed + index,
    quarters,
    level,
    product: shippedProducts[index % shippedProducts.length]!,
  }));
}

export const strategyPlayer = (strategy: Strategy): Player => ({
  decide: (view, { scenario }) => manage(tacticsFor(strategy, scenario), view),
});

/** Styles drawn at random and shuffled; each is present when there is room. */
export function drawStyles(seed: number, count: number, among: readonly Style[] = styles): Style[] {
  const luck = new Luck(seed, 'tournament');
  const drawn = Array.from({ length: Math.max(count, among.length) }, (_, seat) => among[seat] ?? luck.pick(among));
  return drawn
    .map((style) => ({ style, order: luck.between(0, 1) }))
    .sort((first, second) => first.order - second.order)
    .slice(0, count)
    .map(({ style }) => style);
}

/** The given players in the first seats, and tuned styles in the rest. */
export function amongRivals(setup: Setup, seated: Player[], size = classSize, among?: readonly Style[]): BotGame {
  const rivals = drawStyles(setup.seed, size - seated.length, among).map((style) => botPlayer(style));
  return { ...setup, players: [...seated, ...rivals] };
}

/** The real rules, without the reports, which take most of a quarter's time. */
export function standingsAfter(input: BotQuarter): Standing[] {
  return playQuarter(input).companies.map(({ closing: { state } }, seat) => ({
    intended: input.companies[seat]!.intended,
    state,
    metrics: { price: state.last.offer.price, marketShare: state.last.unitsSold },
  }));
}

export function playUntil(game: BotGame, lastQuarter: number): Standing[] {
  let standings: Standing[] = [];
  for (let quarter = 1; quarter <= lastQuarter; quarter++)
    standings = standingsAfter(askPlayers(game, quarter, standings));
  return standings;
}

export const finalValues = (game: BotGame): number[] =>
  playUntil(game, game.quarters).map(({ state }) => toAmount(state.value));

/** A player's mean final value against tuned styles. */
export const meanValue = (games: readonly Setup[], player: Player): number =>
  mean(games.map((setup) => finalValues(amongRivals(setup, [player]))[0]!));

export const winRate = (games: readonly Setup[], player: Player): number =>
  shareOf(games, (setup) => {
    const values = finalValues(amongRivals(setup, [player]));
    return values[0] === Math.max(...values);
  });

/** The starter plan with every figure badly off in the first quarter, and `player` from then on. */
export function afterBadStart(player: Player, seed: number): Player {
  const luck = new Luck(seed, 'tournament', 1);
  const scale: Partial<Decisions> = {};
  for (const field of fieldIds) {
    scale[field] = field === 'price' || field.endsWith('Salary') ? luck.between(0.8, 1.2) : luck.between(0.5, 2);
  }
  return {
    decide: (view, seat) => (view.context.quarter === 1 ? botPlayer('starter') : player).decide(view, seat),
    interference: { until: 1, scale },
  };
}
