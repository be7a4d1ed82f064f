import type { Help } from '@shared/api/schemas/debrief';
import { groupBy } from '../../db/group-by';
import { highest, type Outcome } from './history';

// What the coach did is not a team's strategy: a sentence that credits one takes it out, and any other names it.

export const earnedGain = ({ earned }: Outcome): number => earned.gain;

export const earnedValue = ({ earned }: Outcome): number => earned.value;

/** The most companies that started together, or the first of two such groups. A latecomer's or a reset company's value had less time to be earned. */
export const peersIn = (ranking: Outcome[]): Outcome[] =>
  highest(
    [
      ...groupBy(
        [...ranking].sort((a, b) => a.since - b.since),
        ({ since }) => since,
      ).values(),
    ],
    (peers) => peers.length,
  ) ?? [];

export const helpGiven = (...outcomes: (Outcome | undefined)[]): Help[] =>
  outcomes.flatMap((outcome) => {
    if (!outcome || (outcome.adjusted === 0 && !outcome.wasReset)) return [];
    const { company, adjusted, wasReset, since } = outcome;
    return { companyId: company.id, adjusted, resetIn: wasReset ? since : undefined };
  });
