import type { Rules } from './rules';

/** All that it takes to write a game's amounts, for the screens that list several games. */
export interface Notation {
  currency: string;
  /** The most that an amount is ever written with. */
  decimals: number;
  /** Those of a rounded price: as fine as one press of its stepper. */
  priceDecimals: number;
  /** Says how large this game's totals run. */
  capital: number;
}

export const notationOf = ({ country, fields, opening }: Rules): Notation => ({
  currency: country.currency,
  decimals: country.decimals,
  priceDecimals: String(fields.price.step).split('.')[1]?.length ?? 0,
  capital: opening.capital,
});
