import type { Clash } from '@shared/api/endpoints/game-files';
import type { Store } from '../../db/store';
import type { SignedIn } from '../../http/services';
import type { GameCopier } from '../../saved-files/game-copier';

export interface Source {
  /** The unpacked file. Nothing in it is trusted, unless it is a kept copy. */
  carried: Store;
  /** Only for a copy that this store kept: the coaches that it belongs to. */
  keeperIds?: number[];
}

/** One import in progress. */
export interface Arrival extends SignedIn, Source {
  copier: GameCopier;
  clashes: Clash[];
}
