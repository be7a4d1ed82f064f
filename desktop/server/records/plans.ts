import type { PublicContext } from '@shared/domain/company-state';
import type { Decisions } from '@shared/domain/decision-fields';
import { repeatPlan, starterPlan } from '@engine/plans';
import type { Row } from '../db/tables';

/** False in the quarter that a company opens or is reset in. */
export const carriesOver = ({ firstQuarter }: Pick<Row<'companies'>, 'firstQuarter'>, quarter: number): boolean =>
  firstQuarter < quarter;

/** What plays: whatever was saved this quarter, over last quarter's plan or else the starter one. */
export const planFor = (
  business: Pick<PublicContext, 'rules' | 'product'>,
  lastPlayed: Decisions | undefined,
  saved: Partial<Decisions> | undefined,
): Decisions => Object.assign(lastPlayed ? repeatPlan(lastPlayed) : starterPlan(business), saved);
