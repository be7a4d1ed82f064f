import { sumOf } from '@shared/domain/mean';
import type { Metrics } from '@shared/domain/metrics';
import type { Amount } from '@shared/domain/money';
import { ratio } from '../curves';

/** Weighted by market share, so that a price nobody pays misleads nobody. 0 before any sale. */
export function classPrice(metrics: readonly Pick<Metrics, 'price' | 'marketShare'>[]): Amount {
  const shares = sumOf(metrics, ({ marketShare }) => marketShare);
  const paid = sumOf(metrics, ({ price, marketShare }) => price * marketShare);
  return ratio(paid, shares);
}
