import { askPlayers, botPlayer, type BotQuarter } from '@engine/bots/bot-game';
import { styles, type Style } from '@shared/domain/scenario/bots';
import { nearestLegalValue } from '@engine/legal-decisions';
import { decisionFields, fieldIds, openFields, type Decisions } from '@shared/domain/decision-fields';
import { classic } from '@engine/scenarios/shipped';
import { amongRivals, mean, playUntil, standingsAfter, type Format, type Setup } from './arena';
import { climb, highest } from './climb';
import { extremes, formats, nameOf, percent, type Case, type Finding, type Trials } from './finding';

/** For each field, from -1 (its minimum) through 0 (as the bot decided) to 1 (its maximum). */
type Trick = Decisions;

const noTrick = Object.fromEntries(fieldIds.map((field) => [field, 0])) as Trick;
const budgets = fieldIds.filter((field) => field !== 'price' && decisionFields[field].unit === 'money');
const harvest = { ...noTrick, ...Object.fromEntries(budgets.map((field) => [field, -1])) };
const windDown = { ...harvest, employees: -0.5, machines: -0.5, production: -0.5, price: 0.1 };

function lastQuarterOf(setup: Setup, style: Style): BotQuarter {
  const game = amongRivals(setup, [botPlayer(style)]);
  return askPlayers(game, game.quarters, playUntil(game, game.quarters - 1));
}

function valueWith(trick: Trick, input: BotQuarter): number {
  const [own, ...rivals] = input.companies;
  const decisions = { ...own!.decisions };
  for (const field of fieldIds) {
    // Squared, so that the search can make fine moves near the bot's own choice.
    const end = classic.fields[field][trick[field] < 0 ? 'min' : 'max'];
    decisions[field] = nearestLegalValue(
      field,
      decisions[field] + trick[field] ** 2 * (end - decisions[field]),
      classic,
    );
  }
  return standingsAfter({ ...input, companies: [{ ...own!, decisions }, ...rivals] })[0]!.state.value;
}

function bestGain(trials: Trials, style: Style, format: Required<Format>): number {
  const worthIn = (games: Setup[]) => {
    const inputs = games.map((setup) => lastQuarterOf(setup, style));
    return (trick: Trick) => mean(inputs.map((input) => valueWith(trick, input)));
  };
  const height = worthIn(trials.practice(24, format));
  const ranges = Object.fromEntries(
    openFields({ rules: classic, level: format.level, quarter: 1 }).map((field) => [field, [-1, 1] as const]),
  );
  const { point } = highest(
    [noTrick, windDown].map((start) => climb({ start, ranges, height, steps: [0.15, 0.08, 0.03] })),
  );
  const worth = worthIn(trials.games(format));
  return worth(point) / worth(noTrick) - 1;
}

export function noLastQuarterTrick(trials: Trials): Finding[] {
  return formats.map((format) => {
    const [, [style, gain]] = extremes(styles.map((each): Case => [each, bestGain(trials, each, format)]));
    return percent(`the best final quarter gains (${nameOf(format)}, ${style})`, gain, { max: 3 });
  });
}
