import { LRUCache } from 'lru-cache';
import type { Store } from '../db/store';
import { currentRound } from './rounds';

const known = new WeakMap<Store, LRUCache<string, object | number>>();

/**
 * For figures drawn from a whole class's closed quarters, which every phone would otherwise read again. Each is worked
 * out once for its `name`, and is not to be changed.
 */
export function classFiguresOf(
  db: Store,
  gameId: number,
): <Figure extends object | number>(name: unknown[], workOut: () => Figure) => Figure {
  const figures = known.get(db) ?? new LRUCache({ max: 1000 });
  known.set(db, figures);
  // Closed quarters change only with the current round, or from another connection, as in a restore.
  const { id, status } = currentRound(db, gameId);
  const version = [id, status, db.connection.pragma('data_version', { simple: true })];
  return <Figure extends object | number>(name: unknown[], workOut: () => Figure) => {
    const key = JSON.stringify([version, name]);
    const figure = (figures.get(key) as Figure | undefined) ?? workOut();
    figures.set(key, figure);
    return figure;
  };
}
