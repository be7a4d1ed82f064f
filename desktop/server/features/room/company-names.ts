import { translatorFor } from '@shared/i18n/translator';
import type { Store } from '../../db/store';
import { gameRow } from '../games/game-rows';
import { companyRowsOf } from '../seats/seat-rows';

export type NextName = () => string;

/** Hands out "Team 1", "Team 2" and so on in the game's language, skipping the names in use at the first call. */
export async function companyNamer(db: Store, gameId: number, kind: 'team' | 'rival'): Promise<NextName> {
  const t = await translatorFor(gameRow(db, gameId).language, ['room']);
  let taken: Set<string> | undefined;
  let number = 0;
  return function next(): string {
    taken ??= new Set(companyRowsOf(db, gameId).map(({ name }) => name));
    const name = t(`defaultNames.${kind}`, { number: ++number });
    return taken.has(name) ? next() : name;
  };
}
