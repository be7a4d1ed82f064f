import type { Notation } from '@shared/domain/scenario/notation';

/** Thousandths cannot be read from the back of a room: a small figure is one decimal finer than a rounded price. */
export const slideDecimals = (value: number, { priceDecimals }: Notation): number =>
  Math.abs(value) < 1000 ? priceDecimals + 1 : 0;
