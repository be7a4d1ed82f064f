import { openingCapital, toDinars } from '@shared/domain/money';
import type { Criteria } from '@shared/domain/scenario';
import { standing } from '../curves';
import { inclusion } from '../people/staffing';
import type { Footprint } from '../planet/footprint';
import type { Closing } from './closing';

/** Each from 0 to 1. They judge outcomes, never the amounts spent. */
export interface Scores {
  people: number;
  profit: number;
  planet: number;
  overall: number;
}

function peopleScore({ operations: { workshop, conduct } }: Closing): number {
  const { staffing, pay } = workshop;
  if (staffing.employees === 0) return 0;
  return (
    0.35 * workshop.morale +
    0.2 * workshop.trainingRate +
    0.15 * staffing.balance +
    0.1 * standing(pay.gap, 0.2, 0) +
    0.1 * inclusion(staffing) +
    0.1 * conduct.regionalImpact
  );
}

function profitScore({ journal, trade, state }: Closing): number {
  const margin = trade.sales === 0 ? 0 : standing(journal.result / trade.sales, -0.2, 0.2);
  return (margin + standing(toDinars(state.value) / openingCapital, 0, 2.5)) / 2;
}

function planetScore({ co2, waste }: Footprint, unitsMade: number): number {
  if (unitsMade === 0) return 0;
  return 0.6 * standing(co2 / unitsMade, 22, 9) + 0.4 * standing(waste / unitsMade, 0.8, 0.2);
}

export function score(closing: Closing, footprint: Footprint, criteria: Criteria): Scores {
  const people = peopleScore(closing);
  const profit = profitScore(closing);
  const planet = planetScore(footprint, closing.operations.workshop.unitsMade);
  const weights = criteria.people + criteria.profit + criteria.planet;
  const overall =
    weights === 0
      ? Math.cbrt(people * profit * planet)
      : (people ** criteria.people * profit ** criteria.profit * planet ** criteria.planet) ** (1 / weights);
  return { people, profit, planet, overall };
}
