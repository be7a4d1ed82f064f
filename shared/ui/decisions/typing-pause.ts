export const usualPause = 2000;
/** A number this many times smaller than the one it replaces is more likely short of a digit than meant. */
const suspiciousDrop = 5;

interface Bearings {
  saved: number;
  /** One press of the field's stepper. */
  step: number;
  max: number;
}

/**
 * How long the keyboard must rest before a legal number is saved.
 * No rest is enough for what looks like the start of a longer one, such as the 12 of 12,500.
 */
export function typingPause(typed: number, { saved, step, max }: Bearings): number {
  const takesAnotherDigit = typed > 0 && typed !== saved && typed * 10 <= max;
  return takesAnotherDigit && (typed < step || typed * suspiciousDrop <= saved) ? Infinity : usualPause;
}
