import { openFields, type Decisions } from '@shared/domain/decision-fields';
import type { Level } from '@shared/domain/settings';
import { decideAsBot, type BotKind } from '@engine/bots/decide';
import { classic } from '@engine/scenarios/shipped';
import { query } from '@server/db/query';
import { setUpClass, type Actor, type Addresses } from './class';
import { editStore } from './large-game';
import { markCalls } from './mark-calls';

type Player = Awaited<ReturnType<typeof setUpClass>>['players'][number];

// A bot learns from its own last forecast, whether or not it typed it.
const lastPlans = new WeakMap<Player, Decisions>();

/** Types what a bot would decide from the player's own screen, which does not hold the class's mean price. */
async function typeAs(player: Player, kind: BotKind, { forecasts = true } = {}) {
  const { state, context } = await player.ruledWorkspace();
  const view = { state, context, lastDecisions: lastPlans.get(player), meanPrice: 0 };
  const plan = decideAsBot(kind, view, { scenario: classic, seed: player.id, key: player.companyId });
  lastPlans.set(player, plan);
  const fields = openFields(context).filter((field) => forecasts || field !== 'salesForecast');
  await player.decide(Object.fromEntries(fields.map((field) => [field, plan[field]])));
}

async function saveAgain(player: Player) {
  const { values, context } = await player.ruledWorkspace();
  await player.decide(Object.fromEntries(openFields(context).map((field) => [field, values[field]])));
}

/** What each does in a quarter before pressing Validate. */
export const habits = {
  validates: async () => {},
  resaves: saveAgain,
  sound: (player: Player) => typeAs(player, 'medium'),
  strong: (player: Player) => typeAs(player, 'strong'),
  strongWithoutForecast: (player: Player) => typeAs(player, 'strong', { forecasts: false }),
  wild: (player: Player) => typeAs(player, 'random'),
};
export type Habit = keyof typeof habits;

/** Each is a class's teams. The first of a team holds the phone, and the others only validate. */
export const classes: Habit[][][] = [
  [['validates']],
  [['sound']],
  [['validates'], ['resaves'], ['validates']],
  [['validates'], ['resaves'], ['wild'], ['wild']],
  [['validates'], ['resaves'], ['sound', 'validates'], ['strong'], ['strongWithoutForecast']],
];

export interface Format {
  seed: number;
  level: Level;
  product: number;
  quarters: number;
}

/** Plays a game through the API, and answers each player's mark beside the habit of their team. */
export async function marksOfClass(
  host: Addresses & { dataDir: string },
  coach: Actor,
  teams: Habit[][],
  { seed, level, product, quarters }: Format,
) {
  const { players, gameId, pass } = await setUpClass(host, {
    coach,
    teams: Object.fromEntries(teams.map((team, at) => [`T${at}`, team.map((_, seat) => `s${seed}.t${at}.p${seat}`)])),
    game: { level, product, quarterCount: quarters },
  });
  await editStore(host, (db) => db.run(query.updateTable('games').set({ seed }).where('id', '=', gameId)));
  const seats = teams.flatMap((team) => team.map((own) => ({ own, team: team[0]! })));
  for (let left = quarters; left > 0; left--) {
    await Promise.all(players.map((player, index) => habits[seats[index]!.own](player).then(() => player.validate())));
    await pass();
  }
  const marks = await markCalls(coach, gameId).all();
  return players.map(({ username }, index) => ({ habit: seats[index]!.team, mark: marks[username]! }));
}
