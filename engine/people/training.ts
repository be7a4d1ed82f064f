import type { CompanyState } from '@shared/domain/company-state';
import type { Amount } from '@shared/domain/money';
import type { Industry } from '@shared/domain/scenario/industry';
import { carriedOver } from '../company/lasting-stocks';
import { ratio, saturation } from '../curves';
import type { Staffing } from './staffing';

export const trainingRate = ({ halfway }: Industry, skills: Amount, employees: number): number =>
  saturation(ratio(skills, employees), halfway.skillsPerHead);

/** The budget that would hold the training rate where it was, given this quarter's hires and dismissals. */
export function minimumTraining({ stocks, workforce }: CompanyState, staffing: Staffing): Amount {
  const needed = ratio(stocks.skills, workforce.employees) * staffing.employees;
  return Math.max(0, needed - carriedOver.skills * stocks.skills * (1 - staffing.shareDismissed));
}
