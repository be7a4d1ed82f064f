import type { Workforce } from '@shared/domain/company-state';
import { minimumWage, type Decisions } from '@shared/domain/decision-fields';
import { toMillimes, type Dinars, type Millimes } from '@shared/domain/money';
import { ratio } from '../curves';
import type { Staffing } from './staffing';

export const goingWage: Dinars = 800;
export const weeklyHours = 48;

const monthsPerQuarter = 3;
const withEmployerCharges = 1.2;
const overtimeRate = 1.75;
const hiringFee: Dinars = 800;
const dismissalMonths = 3;
const adaptedPostPrice: Dinars = 4000;
const chargesRelief = 0.17;
const levyPerMissingPost: Dinars = (2 / 3) * minimumWage * monthsPerQuarter;

export interface Pay {
  meanSalary: Dinars;
  /** The difference between the two salaries over the higher one. */
  gap: number;
  /** With overtime and employer charges, less the relief on adapted posts. */
  payroll: Millimes;
  overtime: Millimes;
  hiring: Millimes;
  dismissal: Millimes;
  adaptedPosts: Millimes;
  gapFine: Millimes;
  disabilityLevy: Millimes;
}

const requiredPosts = (employees: number) =>
  employees >= 100 ? Math.floor(0.02 * employees) : employees >= 50 ? 1 : 0;

export function pay(before: Workforce, staffing: Staffing, decisions: Decisions): Pay {
  const { employees, women, disabled } = staffing;
  const { womenSalary, menSalary } = decisions;
  const men = employees - women;
  const meanSalary = ratio(women * womenSalary + men * menSalary, employees);
  const difference = women > 0 && men > 0 ? Math.abs(womenSalary - menSalary) : 0;
  const basePay = monthsPerQuarter * withEmployerCharges * meanSalary * employees;
  const overtime = toMillimes((basePay * overtimeRate * decisions.overtimeHours) / weeklyHours);
  const relief = chargesRelief * monthsPerQuarter * meanSalary * Math.min(disabled, 0.04 * employees);
  return {
    meanSalary,
    gap: difference / Math.max(womenSalary, menSalary),
    payroll: toMillimes(basePay - relief) + overtime,
    overtime,
    hiring: toMillimes(hiringFee * staffing.hires),
    dismissal: toMillimes(dismissalMonths * before.meanSalary * staffing.dismissals),
    adaptedPosts: toMillimes(adaptedPostPrice * staffing.newAdaptedPosts),
    // Charged on the whole staff, so that a gap always costs more than paying everyone the higher salary.
    gapFine: toMillimes(monthsPerQuarter * withEmployerCharges * difference * employees),
    disabilityLevy: toMillimes(levyPerMissingPost * Math.max(0, requiredPosts(employees) - disabled)),
  };
}
