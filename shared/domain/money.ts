// `countedIn` never exists. It makes the compiler refuse one type for the other, while a plain number, such as a sum, fits both.

/** A whole number of thousandths of the game's currency. The books hold nothing else. */
export type Thousandths = number & { readonly countedIn?: 'thousandths' };
/** In the game's currency, as screens, the API and exports show it: at most three decimals. */
export type Amount = number & { readonly countedIn?: 'currency' };

/** The type of a metric or a decision of that unit. */
export type Quantity<Unit> = Unit extends `money${string}` ? Amount : number;

// Adding zero turns -0 into 0, which JSON could not tell apart on a replay.
export const toThousandths = (amount: Amount): Thousandths => Math.round(amount * 1000) + 0;
export const toAmount = (amount: Thousandths): Amount => amount / 1000;

// Looked up, since a power takes longer than all the rest, at every field of every company.
const stepsPerUnit = [1, 10, 100, 1000];

/** To a currency's own decimals, or a field's. */
export function roundTo(amount: number, decimals: number): number {
  const steps = stepsPerUnit[decimals] ?? 10 ** decimals;
  return Math.round(amount * steps) / steps + 0;
}
