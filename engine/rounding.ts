// Math.exp and ** differ in their last digit between runtimes, so whatever is stored is rounded.
// Adding zero turns -0 into 0, which JSON could not tell apart on a replay.
export const roundToStep = (value: number, stepsPerUnit: number): number =>
  Math.round(value * stepsPerUnit) / stepsPerUnit + 0;

export const roundAmount = (value: number): number => roundToStep(value, 1000);
export const roundFraction = (value: number): number => roundToStep(value, 1_000_000);
export const toPercent = (fraction: number): number => roundToStep(fraction * 100, 100);
