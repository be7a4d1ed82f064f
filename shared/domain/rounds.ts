/** A round is a game's record of one quarter, and `quarter` is always its number. Only the first can be `waiting`. */
export const roundStatuses = ['waiting', 'open', 'closed'] as const;
export type RoundStatus = (typeof roundStatuses)[number];

/** Given the current round. 0 until a quarter has closed. */
export const lastClosedQuarter = ({ quarter, status }: { quarter: number; status: RoundStatus }): number =>
  status === 'closed' ? quarter : quarter - 1;

export const quartersUpTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
