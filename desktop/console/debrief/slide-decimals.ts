/** Millimes cannot be read from the back of a room. */
export const slideDecimals = (value: number): number => (Math.abs(value) < 1000 ? 1 : 0);
