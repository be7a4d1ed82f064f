import type { CompanyTurn } from '@shared/api/schemas/debrief';
import { decisionFields, openFields, type Decisions, type FieldId } from '@shared/domain/decision-fields';
import { sumOf } from '@shared/domain/mean';
import { openingCapital } from '@shared/domain/money';
import { demandReasons } from '@shared/domain/quarter-report';
import type { Level } from '@shared/domain/scenario';
import { gainWithout } from '@shared/domain/valuation';
import { starterPlan } from '@engine/plans';
import { fromJson } from '../../db/columns';
import { found } from '../../db/found';
import type { Store } from '../../db/store';
import { resultsOfQuarter } from '../results/result-rows';
import { closedQuarter } from '../rounds/quarter-inputs';
import { highest, type History, type Outcome } from './history';

interface Moment {
  kind: CompanyTurn['kind'];
  outcome: Outcome;
  rival?: Outcome;
}

const leadsShown = 2;
const movesShown = 3;
const tellingSwing = 0.04 * openingCapital;

/** A grant is the coach's doing, not the team's. */
const earned = ({ figures, adjustment }: Outcome): number => gainWithout(figures.valueChange, adjustment);

function rivalGainsIn(history: History): (outcome: Outcome) => number {
  const classes = new Map(history.map((all) => [all[0]?.quarter, { size: all.length, total: sumOf(all, earned) }]));
  return (outcome) => {
    const { size, total } = found(classes.get(outcome.quarter));
    return (total - earned(outcome)) / (size - 1 || 1);
  };
}

/** A shared first place changes nothing, and a leader who was reset was not overtaken. */
function leads(history: History): Moment[] {
  const moments: Moment[] = [];
  let leaderId: number | undefined;
  for (const ranking of history) {
    const [first, second] = ranking;
    if (!first || !second || second.figures.classement === 1 || first.company.id === leaderId) continue;
    const former = ranking.find(({ company }) => company.id === leaderId);
    if (!former) moments.push({ kind: 'firstLead', outcome: first, rival: second });
    else if (former.previous) moments.push({ kind: 'leadChange', outcome: first, rival: former });
    leaderId = first.company.id;
  }
  return moments.slice(-leadsShown);
}

/** The gain or loss that stands out most, both from the rivals' and from the company's own last quarter. */
function swing(kind: 'surge' | 'slump', outcomes: Outcome[], rivalGain: (outcome: Outcome) => number): Moment[] {
  const sign = kind === 'surge' ? 1 : -1;
  const size = (outcome: Outcome): number => {
    const usual = [0, rivalGain(outcome), outcome.previous ? earned(outcome.previous) : 0];
    return Math.min(...usual.map((gain) => sign * (earned(outcome) - gain)));
  };
  const outcome = highest(outcomes, size);
  return outcome && size(outcome) >= tellingSwing ? [{ kind, outcome }] : [];
}

/** Loans move cash and hardly any value; the forecast and the study move nothing. */
const sideFields: FieldId[] = ['newLoan', 'earlyRepayment', 'salesForecast', 'marketStudy'];

/** Each change is sized against its field's range. */
function largestMoves(before: Decisions, after: Decisions, level: Level): CompanyTurn['moves'] {
  const size = ({ field, from, to }: CompanyTurn['moves'][number]): number =>
    Math.abs(to - from) / (decisionFields[field].max - decisionFields[field].min);
  return openFields(level)
    .filter((field) => !sideFields.includes(field))
    .map((field) => ({ field, from: before[field], to: after[field] }))
    .filter((move) => size(move) > 0)
    .sort((a, b) => size(b) - size(a))
    .slice(0, movesShown);
}

function explain(db: Store, outcome: Outcome): Pick<CompanyTurn, 'moves' | 'demandCause' | 'profit'> {
  const { company, quarter, previous } = outcome;
  const { level, product } = found(closedQuarter(db, company.gameId, quarter)).inputs;
  const stored = resultsOfQuarter(company.gameId, quarter).select('report').where('companyId', '=', company.id);
  const { demandChange, profitChange } = fromJson(found(db.get(stored)).report);
  const before = previous ? fromJson(previous.plan) : starterPlan(product, level);
  // In a first quarter the market accounts for all the demand that any company would have had.
  const reasons = demandReasons.filter((reason) => demandChange.parts[reason] && (previous || reason !== 'market'));
  const reason = highest(reasons, (reason) => Math.abs(demandChange.parts[reason]));
  return {
    moves: largestMoves(before, fromJson(outcome.plan), level),
    demandCause: reason && { reason, units: demandChange.parts[reason] },
    profit: profitChange,
  };
}

export function companyTurns(db: Store, history: History): CompanyTurn[] {
  const rivalGain = rivalGainsIn(history);
  const taken = leads(history);
  const others = history.flat().filter((outcome) => !taken.some((lead) => lead.outcome === outcome));
  return [...taken, ...swing('surge', others, rivalGain), ...swing('slump', others, rivalGain)].map(
    ({ kind, outcome, rival }) => ({
      kind,
      quarter: outcome.quarter,
      companyId: outcome.company.id,
      rivalId: rival?.company.id,
      gain: earned(outcome),
      rivalGain: rivalGain(outcome),
      adjustment: outcome.adjustment,
      opening: !outcome.previous,
      ...explain(db, outcome),
    }),
  );
}
