import { shippedProducts } from '@shared/domain/catalogue';
import { askPlayers, botPlayer, type BotGame, type Standing } from '@engine/bots/bot-game';
import { styles } from '@engine/bots/strategy';
import { resolveQuarter } from '@engine/quarter';
import { zip } from '@engine/zip';
import { fromJson, toJson } from '../../db/columns';
import { profileOf } from '../games/game-rows';

const game: BotGame = {
  seed: 1,
  quarters: 40,
  level: 3,
  product: profileOf(shippedProducts[0]),
  players: styles.flatMap((style) => Array.from({ length: 6 }, () => botPlayer(style))),
};
const pauseMs = 10;

/**
 * Plays a throwaway game in the idle moments after start-up, and answers how to stop.
 * The rules run several times slower until V8 has compiled them, which a class's few quarters would never make it do.
 */
export function rehearseQuarters(): () => void {
  let timer = setTimeout(play, pauseMs, 1, []);

  function play(quarter: number, last: Standing[]): void {
    // Through JSON, so that the objects have the shapes of those that come from the store.
    const input = fromJson(toJson(askPlayers(game, quarter, last)));
    const next = zip(resolveQuarter(input).companies, input.companies, (result, { intended }) => ({
      ...result,
      intended,
    }));
    if (quarter < game.quarters) timer = setTimeout(play, pauseMs, quarter + 1, next);
  }

  return () => clearTimeout(timer);
}
