import type { FurtherMarket } from '@shared/domain/scenario/further-markets';
import type { Tastes } from '@shared/domain/scenario/market';
import { bySegment, resized, type BySegment } from './segments';

/** A further market has the same kinds of customer as the home one, in other numbers and with other alternatives. */
export const tastesIn = (market: FurtherMarket, home: BySegment<Tastes>, scale = 1): BySegment<Tastes> =>
  bySegment((segment) =>
    resized(
      home[segment],
      home[segment].size * market.customers[segment] * scale,
      home[segment].abstention * market.abstention,
    ),
  );
