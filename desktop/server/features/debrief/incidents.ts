import type { SpottedPoint } from '@shared/api/schemas/debrief';
import type { PointFigures, TalkingPointCode } from '@shared/domain/debrief';
import { helpGiven } from './help';
import type { History, Outcome } from './history';
import type { TellingSizes } from './telling-sizes';

type Spotter<Code extends TalkingPointCode> = (
  outcome: Outcome,
  telling: TellingSizes,
) => false | [gravity: number, PointFigures<Code>];

/** The first quarter of the unbroken stretch that played this quarter's decisions. */
function unchangedSince(outcome: Outcome): number {
  let first = outcome;
  while (first.previous?.plan === first.plan) first = first.previous;
  return first.quarter;
}

/** What can befall one company in one quarter, past the size at which it is worth the class's time. */
const spotters: { [Code in TalkingPointCode]?: Spotter<Code> } = {
  profitWithoutCash: ({ figures: { netProfit: profit, overdraft } }, telling) =>
    profit > 0 && overdraft >= telling.overdraft && [overdraft, { profit, overdraft }],

  overdrawn: ({ figures: { netProfit, overdraft } }, telling) =>
    netProfit < 0 && overdraft >= telling.overdraft && [overdraft, { loss: -netProfit, overdraft }],

  soldOut({ figures: { demand, unitsSold: sold, price } }) {
    const unmet = demand - sold;
    return unmet > 0.2 * demand && [unmet, { demand, unmet, lost: unmet * price }];
  },

  overproduction({ figures }) {
    const { unitsMade: made, unitsSold: sold, unitsInStock: stock } = figures;
    return made > 1.4 * sold && [made - sold, { made, sold, stock, lost: figures.unitsLost }];
  },

  belowCost: ({ figures: { price, unitCostSold: cost, unitsSold: sold } }) =>
    price < cost && [(cost - price) * sold, { price, cost }],

  layoffs({ figures: { dismissals: dismissed, dismissalCost: cost, morale: after }, previous }, telling) {
    if (!previous || dismissed < Math.max(telling.people, 0.15 * previous.figures.employees)) return false;
    return [dismissed, { dismissed, cost, before: previous.figures.morale, after }];
  },

  payGap: ({ figures: { payGap: gap, socialPenalties: penalties } }) => gap >= 5 && [gap, { gap, penalties }],

  idleWorkers: ({ figures: { idleWorkers: idle, employees: staff } }, telling) =>
    idle >= Math.max(telling.people, 0.15 * staff) && [idle, { idle, staff }],

  forecastMiss: ({ forecasted, figures: { forecastAccuracy: accuracy, demand } }) =>
    forecasted && accuracy < 60 && [-accuracy, { demand, accuracy }],

  autopilot(outcome) {
    if (outcome.company.bot) return false;
    const since = unchangedSince(outcome);
    return outcome.quarter - since >= 2 && [outcome.quarter - since, { since }];
  },
};

/** Their profit and cash count the coach's money. */
const aboutCash: string[] = ['profitWithoutCash', 'overdrawn'] satisfies TalkingPointCode[];

/**
 * The gravest case of each kind. A team's comes before a bot's, which cannot answer the question,
 * and then the least quoted company's, so that one struggling team does not furnish every example.
 */
export function incidentsOf(history: History, telling: TellingSizes): SpottedPoint[] {
  const outcomes = history.flat();
  const quoted = new Map<number, number>();
  return Object.entries(spotters).flatMap(([code, spot]) => {
    const cases = outcomes.flatMap((outcome) => {
      const seen = spot(outcome, telling);
      return seen ? [{ outcome, company: outcome.company, gravity: seen[0], figures: seen[1] }] : [];
    });
    const timesQuoted = ({ company }: (typeof cases)[number]): number => quoted.get(company.id) ?? 0;
    const [worst] = cases.sort(
      (a, b) =>
        Number(a.company.bot !== null) - Number(b.company.bot !== null) ||
        timesQuoted(a) - timesQuoted(b) ||
        b.gravity - a.gravity,
    );
    if (!worst) return [];
    quoted.set(worst.company.id, timesQuoted(worst) + 1);
    const others = new Set(cases.map(({ company }) => company.id)).size - 1;
    const { outcome, company, figures } = worst;
    const help = aboutCash.includes(code) ? helpGiven(outcome) : [];
    return [{ code: code as TalkingPointCode, companyId: company.id, quarter: outcome.quarter, others, figures, help }];
  });
}
