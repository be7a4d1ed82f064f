/** A whole number of thousandths of a dinar. The books hold nothing else. */
export type Millimes = number;
/** What screens, the API and exports show: at most three decimals. */
export type Dinars = number;

// Adding zero turns -0 into 0, which JSON could not tell apart on a replay.
export const toMillimes = (amount: Dinars): Millimes => Math.round(amount * 1000) + 0;
export const toDinars = (amount: Millimes): Dinars => amount / 1000;

// Looked up, since a power takes longer than all the rest, at every field of every company.
const stepsPerUnit = [1, 10, 100, 1000];

/** To a currency's own decimals, or a field's. */
export function roundTo(amount: number, decimals: number): number {
  const steps = stepsPerUnit[decimals] ?? 10 ** decimals;
  return Math.round(amount * steps) / steps + 0;
}
