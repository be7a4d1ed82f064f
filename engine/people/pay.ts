import type { Workforce } from '@shared/domain/company-state';
import type { Decisions } from '@shared/domain/decision-fields';
import { toThousandths, type Amount, type Thousandths } from '@shared/domain/money';
import type { Country } from '@shared/domain/scenario/country';
import { ratio } from '../curves';
import type { Staffing } from './staffing';

const monthsPerQuarter = 3;

export interface Pay {
  meanSalary: Amount;
  /** The difference between the two salaries over the higher one. */
  gap: number;
  /** With overtime and employer charges, less the relief on adapted posts. */
  payroll: Thousandths;
  overtime: Thousandths;
  hiring: Thousandths;
  dismissal: Thousandths;
  adaptedPosts: Thousandths;
  gapFine: Thousandths;
  disabilityLevy: Thousandths;
}

const requiredPosts = ({ onePostFrom, quotaFrom, quota }: Country['disability'], employees: number) =>
  employees >= quotaFrom ? Math.floor(quota * employees) : employees >= onePostFrom ? 1 : 0;

export function pay({ labour, disability }: Country, before: Workforce, staffing: Staffing, decisions: Decisions): Pay {
  const withEmployerCharges = 1 + labour.employerCharges;
  const levyPerMissingPost = disability.levy * labour.minimumWage * monthsPerQuarter;
  const { employees, women, disabled } = staffing;
  const { womenSalary, menSalary } = decisions;
  const men = employees - women;
  const meanSalary = ratio(women * womenSalary + men * menSalary, employees);
  const difference = women > 0 && men > 0 ? Math.abs(womenSalary - menSalary) : 0;
  const basePay = monthsPerQuarter * withEmployerCharges * meanSalary * employees;
  const overtime = toThousandths(
    (basePay * (1 + labour.overtimePremium) * decisions.overtimeHours) / labour.weeklyHours,
  );
  const relief =
    disability.chargesRelief * monthsPerQuarter * meanSalary * Math.min(disabled, disability.relievedShare * employees);
  return {
    meanSalary,
    gap: difference / Math.max(womenSalary, menSalary),
    payroll: toThousandths(basePay - relief) + overtime,
    overtime,
    hiring: toThousandths(labour.hiringFee * staffing.hires),
    dismissal: toThousandths(labour.dismissalMonths * before.meanSalary * staffing.dismissals),
    adaptedPosts: toThousandths(disability.adaptedPostPrice * staffing.newAdaptedPosts),
    // Charged on the whole staff, so that a gap always costs more than paying everyone the higher salary.
    gapFine: toThousandths(monthsPerQuarter * withEmployerCharges * difference * employees),
    disabilityLevy: toThousandths(levyPerMissingPost * Math.max(0, requiredPosts(disability, employees) - disabled)),
  };
}
