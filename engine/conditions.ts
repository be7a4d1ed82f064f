import { eventTargets, impactLimits, type EventEffect, type EventTarget } from '@shared/domain/settings';
import { clamp } from './curves';

/** What the quarter's events multiply each target by. */
export type Conditions = Readonly<Record<EventTarget, number>>;

const calm = Object.fromEntries(eventTargets.map((target) => [target, 1])) as Conditions;

/** Impacts on one target add up, within the limits of a single event. */
export function conditionsUnder(events: readonly EventEffect[]): Conditions {
  if (events.length === 0) return calm;
  const conditions = { ...calm };
  for (const target of eventTargets) {
    const impact = events.reduce((sum, event) => (event.target === target ? sum + event.impact : sum), 0);
    conditions[target] = 1 + clamp(impact, impactLimits.min, impactLimits.max) / 100;
  }
  return conditions;
}
