import { shippedProducts } from '@shared/domain/catalogue';
import { botPlayer, playBotGame, type BotGame } from '@engine/bots/bot-game';
import { styles } from '@engine/bots/strategy';
import { resolveQuarter } from '@engine/quarter';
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
  // Through JSON, so that the objects have the shapes of those that come from the store.
  const quarters = playBotGame(game, (input) => resolveQuarter(fromJson(toJson(input))));
  const timer = setTimeout(() => {
    if (!quarters.next().done) timer.refresh();
  }, pauseMs);
  return () => clearTimeout(timer);
}
