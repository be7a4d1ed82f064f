import { sumOf } from '@shared/domain/mean';
import type { Metrics } from '@shared/domain/metrics';
import type { Dinars } from '@shared/domain/money';
import { ratio } from '../curves';

/** Weighted by market share, so that a price nobody pays misleads nobody. 0 before any sale. */
export function classPrice(metrics: readonly Pick<Metrics, 'prixVente' | 'partMarche'>[]): Dinars {
  const shares = sumOf(metrics, ({ partMarche }) => partMarche);
  const paid = sumOf(metrics, ({ prixVente, partMarche }) => prixVente * partMarche);
  return ratio(paid, shares);
}
