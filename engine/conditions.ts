import { clamp } from '@shared/domain/clamp';
import { effectsIn, type CompanyStory } from '@shared/domain/dilemmas';
import { cashOf, type Impact } from '@shared/domain/effects';
import { toThousandths, type Thousandths } from '@shared/domain/money';
import type { Rules } from '@shared/domain/scenario/rules';
import { eventTargets, impactLimits, type EventEffect, type EventTarget } from '@shared/domain/settings';

/** What a company's own choices do to it alone. */
interface OwnConditions {
  /** Multiplies its demand, where `demand` multiplies the whole market's. */
  ownDemand: number;
  cash: Thousandths;
  /** Added to figures that run from 0 to 1. */
  morale: number;
  reputation: number;
  people: number;
  planet: number;
}

/** What the quarter's events multiply each target by. */
export type Conditions = Readonly<Record<EventTarget, number> & OwnConditions>;

const unaffected: OwnConditions = { ownDemand: 1, cash: 0, morale: 0, reputation: 0, people: 0, planet: 0 };
// Unlike a spread, this gives every copy one shape, for which V8 compiles the rules once.
const copyOf = (conditions: Conditions) => Object.assign({}, conditions as Record<keyof Conditions, number>);
const calm: Conditions = copyOf({
  ...Object.fromEntries(eventTargets.map((target) => [target, 1])),
  ...unaffected,
} as Conditions);

/** Impacts on one target add up, within the limits of a single event. */
export function conditionsUnder(events: readonly EventEffect[]): Conditions {
  if (events.length === 0) return calm;
  const conditions = copyOf(calm);
  for (const target of eventTargets) {
    const impact = events.reduce((sum, event) => (event.target === target ? sum + event.impact : sum), 0);
    conditions[target] = 1 + clamp(impact, impactLimits.min, impactLimits.max) / 100;
  }
  return conditions;
}

const factorOf = new Map<string, EventTarget | 'ownDemand'>(
  eventTargets.map((target) => [target, target === 'demand' ? 'ownDemand' : target]),
);

/** One company's conditions: its own effects add to the class's events, within the same limits. */
export function withEffects(shared: Conditions, effects: readonly Impact[], rules: Rules): Conditions {
  if (effects.length === 0) return shared;
  const conditions = copyOf(shared);
  for (const { target, amount } of effects) {
    if (target === 'cash') conditions.cash += toThousandths(cashOf(rules, amount));
    else conditions[target === 'demand' ? 'ownDemand' : target] += amount / 100;
  }
  for (const { target } of effects) {
    const factor = factorOf.get(target);
    if (factor) conditions[factor] = clamp(conditions[factor], 1 + impactLimits.min / 100, 1 + impactLimits.max / 100);
  }
  return conditions;
}

export function ownDemandIn(story: CompanyStory | undefined, quarter: number, rules: Rules): number {
  if (!story) return 1;
  const onDemand = effectsIn(story, quarter).filter(({ target }) => target === 'demand');
  return withEffects(calm, onDemand, rules).ownDemand;
}

/** A figure from 0 to 1, while an effect moves it. */
export const shifted = (figure: number, shift: number): number => (shift === 0 ? figure : clamp(figure + shift, 0, 1));
