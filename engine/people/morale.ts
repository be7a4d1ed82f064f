import type { Amount } from '@shared/domain/money';
import { slowToRise } from '../curves';
import type { Pay } from './pay';
import type { Staffing } from './staffing';

export function morale(
  before: number,
  staffing: Staffing,
  pay: Pay,
  overtimeHours: number,
  goingWage: Amount,
  wages: number,
): number {
  if (staffing.employees === 0) return before * (1 - staffing.shareDismissed / 2);
  const shortfall = ((15 / 16) * goingWage * wages) / pay.meanSalary;
  const cubed = shortfall * shortfall * shortfall;
  const target =
    (1 / (1 + cubed * cubed)) *
    (1 - pay.gap) *
    (1 - overtimeHours / 100) *
    (1 - staffing.shareDismissed / 2) *
    (0.9 + 0.1 * staffing.balance);
  return slowToRise(before, target);
}
