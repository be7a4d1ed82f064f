import { toJson } from '../db/columns';
import { query } from '../db/query';
import type { Store } from '../db/store';
import type { Clock } from '../system/clock';

/** `action` is `<subject>.<name>`, worded at `log.<name>` of that subject's catalogue with `details` as its values. */
export function logGameAction(
  { db, clock, caller }: { db: Store; clock: Clock; caller?: { id: number } },
  gameId: number,
  action: `${string}.${string}`,
  details: Record<string, string | number> = {},
): void {
  const entry = { gameId, userId: caller?.id ?? null, action, details: toJson(details), createdAt: clock.now() };
  db.run(query.insertInto('gameLog').values(entry));
}
