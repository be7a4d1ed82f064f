import type { Strategy } from '@shared/domain/scenario/bots';
import type { Scenario } from '@shared/domain/scenario/scenario';
import { roundFraction } from '../rounding';

/** A strategy in one scenario's own money and units. */
export interface Tactics extends Strategy {
  usualPrice: number;
  furthestFollowed: number;
  leastStaff: number;
  leastVolume: number;
}

/** Rounded, so that a ratio gives back the very figure that it was taken from. */
export function tacticsFor(strategy: Strategy, { bots, country, opening: { starter } }: Scenario): Tactics {
  return {
    ...strategy,
    price: roundFraction(strategy.price * starter.price),
    volume: roundFraction(strategy.volume * starter.production),
    salary: roundFraction(strategy.salary * country.labour.goingWage),
    usualPrice: roundFraction(bots.usualPrice * starter.price),
    furthestFollowed: roundFraction(bots.furthestFollowed * starter.price),
    leastStaff: roundFraction(bots.leastStaff * starter.employees),
    leastVolume: roundFraction(bots.leastVolume * starter.production),
  };
}
