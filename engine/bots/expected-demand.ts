import type { Dinars } from '@shared/domain/money';
import { clamp } from '../curves';
import { marketScale } from '../market/market-path';
import type { BotView } from './bot-view';
import type { Strategy } from './strategy';

/** Far beyond the usual error, so that one freak quarter cannot wreck a bot's plans. */
const largestSurprise = 2;

/** What a bot expects to sell at `price` in a market of ordinary size, from its own past alone. */
export function expectedDemand(strategy: Strategy, { state, context, lastDecisions }: BotView, price: Dinars): number {
  const { last, quartersPlayed } = state;
  if (!last) return strategy.volume;
  const lastScale = marketScale(context.product, context.quarter - 1);
  const seen = (last.demand * (last.offer.price / price) ** strategy.elasticity) / lastScale;
  const believed =
    quartersPlayed === 1 || !lastDecisions
      ? strategy.volume
      : Math.max(100, (lastDecisions.salesForecast * (lastDecisions.price / price) ** strategy.elasticity) / lastScale);
  const surprise = clamp(seen / believed, 1 / largestSurprise, largestSurprise);
  const trust = Math.max(strategy.trust, 1 / (1 + quartersPlayed / 2));
  return believed * surprise ** trust * (1 + strategy.growth / 2 ** (quartersPlayed - 1));
}
