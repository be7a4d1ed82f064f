import type { Clash } from '@shared/api/endpoints/game-files';
import type { Store } from '../../db/store';
import type { Services } from '../../services';
import type { Caller } from '../accounts/tokens';
import type { GameCopier } from './game-copier';

/** One import in progress. */
export interface Arrival extends Services {
  caller: Caller;
  /** The unpacked file. Nothing in it is trusted. */
  carried: Store;
  copier: GameCopier;
  clashes: Clash[];
}
