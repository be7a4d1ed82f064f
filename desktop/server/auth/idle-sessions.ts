import { ApiError } from '@shared/api/errors';
import { limits } from '@shared/domain/limits';
import { isStaff, type RoleName } from '@shared/domain/roles';
import { named, query } from '../db/query';
import type { Store } from '../db/store';
import { hourMs, minuteMs, type Clock } from '../system/clock';

interface Surroundings {
  db: Store;
  clock: Clock;
}

/** A token issued by 0.1 names no session. */
export interface SessionHolder {
  id: number;
  role: RoleName;
  sessionId?: string;
}

const idleLimitMs = limits.staffIdleHours * hourMs;
// Reading must not cost a write for each page.
const precisionMs = minuteMs;

const activeAtQuery = query
  .selectFrom('refreshTokens')
  .select(({ fn }) => fn.max<number | null>('activeAt').as('activeAt'))
  .where('userId', '=', named('id'))
  .where('sessionId', '=', named<string>('sessionId'))
  .compile();

const secondStaffAccount = query.selectFrom('users').select('id').where('role', '!=', 'ROLE_USER').limit(1).offset(1);

/** When somebody last used a staff session. Players' sessions are not followed. */
export const lastActiveAt = (db: Store, { id, role, sessionId }: SessionHolder): number | undefined =>
  isStaff(role) && sessionId ? (db.get(activeAtQuery, { id, sessionId })?.activeAt ?? undefined) : undefined;

/** On a laptop that several coaches share, the next one must not find the last one's session open. */
export function refuseIdleSession({ db, clock }: Surroundings, holder: SessionHolder): void {
  const isIdle = clock.now() - (lastActiveAt(db, holder) ?? Infinity) >= idleLimitMs;
  if (isIdle && db.get(secondStaffAccount)) throw new ApiError('signed-out', { idleHours: limits.staffIdleHours });
}

/** The console says with each call how long it has been left alone. A script says nothing, and is at work. */
export function noteActivity({ db, clock }: Surroundings, holder: SessionHolder, idleSeconds: unknown): void {
  const activeAt = clock.now() - Math.max(0, Math.round(Number(idleSeconds) * 1000) || 0);
  if (activeAt - (lastActiveAt(db, holder) ?? Infinity) < precisionMs) return;
  const update = query
    .updateTable('refreshTokens')
    .set({ activeAt })
    .where('userId', '=', holder.id)
    .where('sessionId', '=', holder.sessionId ?? '');
  // A full disk must not fail a read. The next call tries again.
  db.write(() => db.run(update)).catch(() => undefined);
}
