import { botPlayer, type Player } from '@engine/bots/bot-game';
import type { Strategy } from '@shared/domain/scenario/bots';
import { closeQuarter } from '@engine/company/closing';
import { operate } from '@engine/company/operations';
import { conditionsUnder } from '@engine/conditions';
import { nearestLegal } from '@engine/legal-decisions';
import { Luck } from '@engine/luck';
import { openingState } from '@engine/opening';
import { starterPlan } from '@engine/plans';
import type { CompanyState } from '@shared/domain/company-state';
import { fieldIds, type Decisions } from '@shared/domain/decision-fields';
import { toAmount } from '@shared/domain/money';
import { classic } from '@engine/scenarios/shipped';
import { amongRivals, drawStyles, finalValues, mean, playUntil, strategyPlayer, type Setup } from './arena';
import { climb } from './climb';
import { formats, percent, type Finding, type Trials } from './finding';
import { ridges, strategyRanges } from './strategy-ranges';

const everyField = Object.fromEntries(
  fieldIds.map((field) => [field, [classic.fields[field].min, classic.fields[field].max] as const]),
);
const idle = Object.fromEntries(fieldIds.map((field) => [field, classic.fields[field].min])) as Decisions;

const othersValue = (games: Setup[], seated: (setup: Setup) => Player) =>
  mean(games.map((setup) => mean(finalValues(amongRivals(setup, [seated(setup)])).slice(1))));

const repeating = (plan: Decisions): Player => ({ decide: () => nearestLegal(plan, classic) });

/** Two families are searched: one plan repeated every quarter, and a manager who adapts. */
function saboteurs(games: Setup[]): Record<string, Player> {
  const harm = (player: Player) => -othersValue(games, () => player);
  const steps = [0.2, 0.1, 0.04];
  const dumping = { price: 70, employees: 70, machines: 14, production: 9000, newLoan: 300_000 };
  const plan = climb({
    start: { ...starterPlan({ rules: classic, product: games[0]!.product }), ...dumping },
    ranges: everyField,
    height: (point) => harm(repeating(point)),
    steps,
  });
  const manager = climb({
    start: classic.bots.strategies[3].strong,
    ranges: { ...strategyRanges('strong', 3), price: [0.66, 1.37], volume: [0.83, 8.3] },
    height: (point: Strategy) => harm(strategyPlayer(point)),
    ridges,
    steps,
  });
  return { 'a fixed plan': repeating(plan.point), 'an adapting saboteur': strategyPlayer(manager.point) };
}

export function saboteurDoesLittleHarm(trials: Trials): Finding[] {
  const games = trials.games();
  const usual = othersValue(games, ({ seed }) => botPlayer(drawStyles(-seed, 1)[0]!));
  return Object.entries(saboteurs(trials.practice(12))).map(([name, saboteur]) =>
    percent(`the other seven lose to ${name}`, 1 - othersValue(games, () => saboteur) / usual, { max: 10 }),
  );
}

function withoutSales(state: CompanyState, decisions: Decisions, { level }: Setup): CompanyState {
  const setting = { rules: classic, quarter: 1, level, adjustment: 0, meanResearchLevel: 3 };
  const operations = operate(state, nearestLegal(decisions, classic), setting, conditionsUnder([]));
  return closeQuarter(operations, { demand: 0, redirected: 0, unitsSold: 0 }).state;
}

/** Most fields stay at their minimum, since a pump would have to be cheap. */
function sparsePlan(luck: Luck): Decisions {
  const plan = { ...idle };
  for (const field of fieldIds) if (luck.between(0, 1) < 0.2) plan[field] = luck.between(...everyField[field]!);
  return plan;
}

function pumpAttempt(setup: Setup): { rise: number; aboveIdle: number } {
  const luck = new Luck(setup.seed, 'tournament', setup.quarters);
  let [busy, resting] = [openingState(classic), openingState(classic)];
  let trading = playUntil(amongRivals(setup, []), 1 + (setup.seed % 4))[0]!.state;
  const height = (plan: Decisions) => withoutSales(trading, plan, setup).value;
  let rise = climb({ start: idle, ranges: everyField, height, steps: [0.1, 0.02] }).height - trading.value;
  for (let quarter = 1; quarter <= setup.quarters; quarter++) {
    const plan = sparsePlan(luck);
    const next = [withoutSales(busy, plan, setup), withoutSales(trading, plan, setup)] as const;
    rise = Math.max(rise, next[0].value - busy.value, next[1].value - trading.value);
    [busy, trading] = next;
    resting = withoutSales(resting, idle, setup);
  }
  return { rise, aboveIdle: busy.value - resting.value };
}

export function noMoneyPump(trials: Trials): Finding[] {
  const attempts = formats.flatMap((format) => trials.games(format).map(pumpAttempt));
  const most = (figure: 'rise' | 'aboveIdle') => toAmount(Math.max(...attempts.map((attempt) => attempt[figure])));
  return [
    { what: 'the best change of value in a quarter without sales', measured: most('rise'), unit: ' TND', max: 0 },
    { what: 'the best lead over an idle company', measured: most('aboveIdle'), unit: ' TND', max: 0 },
  ];
}
