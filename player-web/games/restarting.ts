import { createState } from '@shared/ui/state/state';

/** While a player replaces their own game, its disappearance is no removal by a coach. */
export const isRestarting = createState(false);
