import { sumOf } from '@shared/domain/mean';
import type { Metrics } from '@shared/domain/metrics';
import type { Dinars } from '@shared/domain/money';
import { ratio } from '../curves';

/** Last quarter's public figures, summed up once for all the bots of a game. */
export interface Rivals {
  companies: number;
  /** Weighted by market share, so that a price nobody pays misleads nobody. 0 before any sale. */
  meanPrice: Dinars;
}

export function summariseRivals(metrics: readonly Pick<Metrics, 'prixVente' | 'partMarche'>[]): Rivals {
  const shares = sumOf(metrics, ({ partMarche }) => partMarche);
  const paid = sumOf(metrics, ({ prixVente, partMarche }) => prixVente * partMarche);
  return { companies: metrics.length, meanPrice: ratio(paid, shares) };
}
