// npm run balance -- [--seed N] [--seeds N] [target...]
import { parseArgs } from 'node:util';
import { noMoneyPump, saboteurDoesLittleHarm } from './abuse';
import { followingTheForecastPays, theEstimateIsClose } from './estimate';
import { holds, Trials, type Finding } from './finding';
import { noLastQuarterTrick } from './last-quarter';
import { borrowingPays, everyLeverMatters, payGapNeverPays } from './levers';
import { badStartIsNotFatal, difficultiesAreInOrder, skillPays, starterServesItsCustomers } from './skill';
import { classSizeIsNeutral, noStrategyDominates } from './variety';

const targets: [title: string, measure: (trials: Trials) => Finding[]][] = [
  ['Skill pays', skillPays],
  ['No strategy dominates', noStrategyDominates],
  ['Every lever matters', everyLeverMatters],
  ['No last-quarter trick', noLastQuarterTrick],
  ['A saboteur does little harm', saboteurDoesLittleHarm],
  ['A pay gap never pays', payGapNeverPays],
  ['A bad start is not fatal', badStartIsNotFatal],
  ['Class size is neutral', classSizeIsNeutral],
  ['No money pump', noMoneyPump],
  ['Borrowing pays for a growing company', borrowingPays],
  ['The starter plan serves its customers', starterServesItsCustomers],
  ['Rivals are as hard as they say', difficultiesAreInOrder],
  ['Following the forecast pays', followingTheForecastPays],
  ['The estimate is close', theEstimateIsClose],
];

function describe(finding: Finding): string {
  const { what, measured, min, max, unit } = finding;
  const bounds = min === undefined ? `at most ${max}` : max === undefined ? `at least ${min}` : `${min} to ${max}`;
  return `  ${holds(finding) ? 'ok  ' : 'FAIL'} ${what}: ${measured.toFixed(2)}${unit} (${bounds}${unit})`;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '700000' }, seeds: { type: 'string', default: '204' } },
});
const [firstSeed, seeds] = [Number(values.seed), Number(values.seeds)];
if (!Number.isInteger(firstSeed) || !Number.isInteger(seeds) || seeds < 1) {
  throw new RangeError('--seed takes a whole number, and --seeds a positive one');
}
const unknown = positionals.find((number) => targets[Number(number) - 1] === undefined);
if (unknown) throw new RangeError(`No target ${unknown}: they run from 1 to ${targets.length}`);

const trials = new Trials(firstSeed, seeds);
console.log(`Seeds ${firstSeed} to ${firstSeed + seeds - 1}`);
targets.forEach(([title, measure], index) => {
  if (positionals.length > 0 && !positionals.map(Number).includes(index + 1)) return;
  const findings = measure(trials);
  console.log([`${index + 1}. ${title}`, ...findings.map(describe)].join('\n'));
  if (!findings.every(holds)) process.exitCode = 1;
});
