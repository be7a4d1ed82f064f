// Retunes the bots after a change to the rules: npx tsx tests/bench/balance/tune.ts [rounds] [level...]
import { writeFileSync } from 'node:fs';
import type { Player } from '@engine/bots/bot-game';
import { styles, type Strategy, type Style } from '@shared/domain/scenario/bots';
import { roundToStep } from '@engine/rounding';
import { levels, type Level } from '@shared/domain/settings';
import { classic } from '@engine/scenarios/shipped';
import { afterBadStart, amongRivals, finalValues, mean, meanValue, setups, strategyPlayer } from './arena';
import { climb, highest } from './climb';
import { ridges, strategyRanges } from './strategy-ranges';

const gamesPerRound = 30;
const file = new URL('../../../engine/scenarios/classic.json', import.meta.url);

function bestReply(style: Style | 'strong', start: Strategy, level: Level, round: number) {
  // Seeds below 100,000 are for tuning; the targets are measured above that.
  const games = setups(1000 * round, gamesPerRound, { level });
  const shortGames = games.map((setup) => ({ ...setup, quarters: 4 }));
  const recovery = (player: Player) =>
    mean(games.slice(0, 12).map((setup) => finalValues(amongRivals(setup, [afterBadStart(player, setup.seed)]))[0]!));
  const height = (strategy: Strategy) => {
    const player = strategyPlayer(strategy);
    // The strong bot also stands for a team that mends its ways, so it must cope with a bad start.
    return (
      meanValue(games, player) + meanValue(shortGames, player) + (style === 'strong' ? 0.25 * recovery(player) : 0)
    );
  };
  return climb({ start, ranges: strategyRanges(style, level), height, ridges, steps: [0.1, 0.04, 0.015] });
}

/** Going only part of the way keeps the four styles from chasing each other round in circles. */
function adopt(level: Level, style: Style | 'strong', { point, height }: ReturnType<typeof bestReply>, part: number) {
  const strategy = classic.bots.strategies[level][style];
  for (const trait of Object.keys(strategy) as (keyof Strategy)[]) {
    strategy[trait] = roundToStep(strategy[trait] + part * (point[trait] - strategy[trait]), 100_000);
  }
  console.log(`level ${level} ${style}: ${Math.round(height)}`);
}

const [rounds = 4, ...chosen] = process.argv.slice(2).map(Number);
for (const level of levels.filter((each) => chosen.length === 0 || chosen.includes(each))) {
  const tuned = classic.bots.strategies[level];
  for (let round = 1; round <= rounds; round++) {
    for (const style of styles) adopt(level, style, bestReply(style, tuned[style], level, round), 0.6);
  }
  adopt(level, 'strong', highest(styles.map((style) => bestReply('strong', tuned[style], level, 0))), 1);
  for (let round = 1; round <= rounds; round++)
    adopt(level, 'strong', bestReply('strong', tuned.strong, level, round), 0.6);
  writeFileSync(file, `${JSON.stringify(classic, null, 2)}\n`);
}
