import { toJson } from '../../db/columns';
import { query } from '../../db/query';
import type { Services } from '../../services';

/** The services, and whoever is acting. A timer acts as nobody. */
export type Actor = Services & { caller?: { id: number } };

/** `action` is `<subject>.<name>`, worded at `log.<name>` of that subject's catalogue with `details` as its values. */
export function logGameAction(
  { db, clock, caller }: Actor,
  gameId: number,
  action: `${string}.${string}`,
  details: Record<string, string | number> = {},
): void {
  const entry = { gameId, userId: caller?.id ?? null, action, details: toJson(details), createdAt: clock.now() };
  db.run(query.insertInto('gameLog').values(entry));
}
