import { levels } from '@shared/domain/settings';
import { setups, type Format, type Setup } from './arena';

/** One measured figure and the bounds that it must keep to. */
export interface Finding {
  what: string;
  measured: number;
  min?: number;
  max?: number;
  unit: '%' | '×' | ' TND';
}

export const holds = ({ measured, min = -Infinity, max = Infinity }: Finding): boolean =>
  measured >= min && measured <= max;

export const percent = (what: string, fraction: number, bounds: Pick<Finding, 'min' | 'max'>): Finding => ({
  what,
  measured: 100 * fraction,
  unit: '%',
  ...bounds,
});

export type Case = [name: string, value: number];

/** The lowest and the highest of several cases, by name. */
export function extremes(cases: Case[]): [lowest: Case, highest: Case] {
  const sorted = [...cases].sort((first, second) => first[1] - second[1]);
  return [sorted[0]!, sorted.at(-1)!];
}

/** The games that targets are measured on, and separate ones for the searches that try to break them. */
export class Trials {
  constructor(
    private readonly firstSeed: number,
    readonly seeds: number,
  ) {}

  games(format?: Format): Setup[] {
    return setups(this.firstSeed, this.seeds, format);
  }

  practice(count: number, format?: Format): Setup[] {
    return setups(this.firstSeed + this.seeds, count, format);
  }
}

export const formats = levels.flatMap((level) => [4, 8, 20].map((quarters) => ({ level, quarters })));

export const nameOf = ({ level, quarters }: Format): string => `level ${level}, ${quarters} quarters`;
