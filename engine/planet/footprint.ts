import type { Dinars } from '@shared/domain/money';
import { saturation } from '../curves';

export const pricePerKilowattHour: Dinars = 0.4;

export const energyEfficiency = (stock: Dinars): number => saturation(stock, 15_000);
export const energySaving = (efficiency: number): number => efficiency / 2;
export const kilowattHoursPerUnit = (efficiency: number, wear: number): number =>
  20 * (1 - energySaving(efficiency)) * (1 + wear);

export interface Activity {
  unitsMade: number;
  recycled: number;
  energyUsed: number;
  /** Units sold, weighted by how far they travel. */
  deliveries: number;
  /** Defective or lost. */
  unitsScrapped: number;
}

/** In kilograms. */
export interface Footprint {
  co2: number;
  waste: number;
}

export function footprint({ unitsMade, recycled, energyUsed, deliveries, unitsScrapped }: Activity): Footprint {
  return {
    co2: 0.5 * energyUsed + 6 * unitsMade * (1 - 0.6 * recycled) + 1.5 * deliveries,
    waste: 0.5 * unitsMade * (1 - 0.7 * recycled) + 2 * unitsScrapped,
  };
}
