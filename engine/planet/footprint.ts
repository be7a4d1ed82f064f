import type { Amount } from '@shared/domain/money';
import type { Industry } from '@shared/domain/scenario/industry';
import { saturation } from '../curves';

export const energyEfficiency = ({ halfway }: Industry, stock: Amount): number =>
  saturation(stock, halfway.efficiencyStock);
export const energySaving = (efficiency: number): number => efficiency / 2;
export const kilowattHoursPerUnit = (industry: Industry, efficiency: number, wear: number): number =>
  industry.kilowattHoursPerUnit * (1 - energySaving(efficiency)) * (1 + wear);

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

export function footprint(
  per: Industry['footprint'],
  { unitsMade, recycled, energyUsed, deliveries, unitsScrapped }: Activity,
): Footprint {
  return {
    co2:
      per.co2PerKilowattHour * energyUsed +
      per.co2PerUnit * unitsMade * (1 - 0.6 * recycled) +
      per.co2PerDelivery * deliveries,
    waste: per.wastePerUnit * unitsMade * (1 - 0.7 * recycled) + per.wastePerUnitScrapped * unitsScrapped,
  };
}
