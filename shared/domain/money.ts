/** A whole number of thousandths of a dinar. The books hold nothing else. */
export type Millimes = number;
/** What screens, the API and exports show: at most three decimals. */
export type Dinars = number;

// Adding zero turns -0 into 0, which JSON could not tell apart on a replay.
export const toMillimes = (amount: Dinars): Millimes => Math.round(amount * 1000) + 0;
export const toDinars = (amount: Millimes): Dinars => amount / 1000;

/** To a currency's own decimals, or a field's. */
export const roundTo = (amount: number, decimals: number): number =>
  Math.round(amount * 10 ** decimals) / 10 ** decimals + 0;
