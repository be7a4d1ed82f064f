import type { PublicContext } from '@shared/domain/company-state';
import { fieldIds, fieldLimits, type Decisions } from '@shared/domain/decision-fields';
import { rivalDifficulties, type Level, type RivalDifficulty } from '@shared/domain/scenario';
import { nearestLegal } from '../legal-decisions';
import { Luck } from '../luck';
import { starterPlan } from '../plans';
import type { BotView } from './bot-view';
import { manage } from './manager';
import { styles, type Strategy, type Style } from './strategy';
import tuned from './tuned-strategies.json';

export const botKinds = ['starter', 'random', 'strong', ...styles, ...rivalDifficulties] as const;
export type BotKind = (typeof botKinds)[number];

export const tunedStrategies: Record<Level, Record<Style | 'strong', Strategy>> = tuned;

export interface Seat {
  seed: number;
  key: number;
}

function decideAtRandom({ product, level, quarter }: PublicContext, { seed, key }: Seat): Decisions {
  const luck = new Luck(seed, 'bot', quarter, key);
  const decisions = starterPlan(product, level);
  for (const field of fieldIds) {
    const { min, max } = fieldLimits(field, product);
    decisions[field] = luck.between(min, max);
  }
  return nearestLegal(decisions, product);
}

/** How far a rival falls short of its style, from 0 (not at all) to 1 (a timid beginner). */
const timidity: Record<RivalDifficulty, number> = { easy: 1, medium: 0.5, hard: 0 };

/** Neighbouring keys take different styles, so that a handful of rivals covers the market. */
function rivalStrategy(difficulty: RivalDifficulty, level: Level, { seed, key }: Seat): Strategy {
  const first = Math.floor(new Luck(seed, 'bot').between(0, styles.length));
  const best = tunedStrategies[level][styles[Math.abs(first + key) % styles.length] ?? 'strong'];
  const shortfall = timidity[difficulty];
  const effort = 1 - 0.4 * shortfall;
  return {
    ...best,
    price: best.price * (1 + shortfall * (0.15 + 0.01 * new Luck(seed, 'bot', 0, key).bell())),
    volume: best.volume * (1 - 0.5 * shortfall),
    agility: best.agility * effort,
    priceResponse: best.priceResponse * effort,
    salary: best.salary - 80 * shortfall,
    training: best.training * effort,
    maintenance: best.maintenance * effort,
    salesForce: best.salesForce * effort,
    efficiency: best.efficiency * effort,
    regional: best.regional * effort,
  };
}

export function decideAsBot(kind: BotKind, view: BotView, seat: Seat): Decisions {
  const { context } = view;
  switch (kind) {
    case 'starter':
      return starterPlan(context.product, context.level);
    case 'random':
      return decideAtRandom(context, seat);
    case 'easy':
    case 'medium':
    case 'hard':
      return manage(rivalStrategy(kind, context.level, seat), view);
    default:
      return manage(tunedStrategies[context.level][kind], view);
  }
}
