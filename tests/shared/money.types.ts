// Checked by `npm run types`: each line must be refused, and the last two accepted.
import type { CompanyState } from '@shared/domain/company-state';
import type { Decisions } from '@shared/domain/decision-fields';
import type { Metrics } from '@shared/domain/metrics';
import { toAmount, toThousandths } from '@shared/domain/money';
import type { Rules } from '@shared/domain/scenario/rules';

export function mixUps({ books }: CompanyState, metrics: Metrics, decisions: Decisions, rules: Rules): void {
  // @ts-expect-error The books shown as they are.
  metrics.cash = books.cash;
  // @ts-expect-error A decision booked as it is.
  books.cash = decisions.newLoan;
  // @ts-expect-error A scenario's amount booked as it is.
  books.shareCapital = rules.opening.capital;
  // @ts-expect-error Converted twice.
  toThousandths(books.cash);
  // @ts-expect-error Converted twice.
  toAmount(metrics.turnover);

  books.cash = books.cash + toThousandths(decisions.newLoan);
  metrics.cash = toAmount(books.cash - books.inventory);
}
