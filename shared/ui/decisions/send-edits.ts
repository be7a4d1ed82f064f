import { ApiError } from '@shared/api/errors';
import { editedFields } from '@shared/domain/decision-edits';
import type { SheetKey } from '@shared/domain/decision-fields';
import { isStaff } from '@shared/domain/roles';
import { apiOf } from '../data/api';
import { saveOnSocket } from '../live/socket-saves';
import { sessionOf, sessions } from '../session/sessions';
import type { Edits } from './outbox';
import {
  applySaved,
  cachedWorkspace,
  cacheWorkspace,
  refetchWorkspace,
  typedWith,
  workspaceRoute,
} from './workspace-cache';

const saveRoute = 'PUT /v1/decisions/game/:roundId/criteria/:parentName/company/:companyId';

// On bad Wi-Fi a request can hang for minutes, and every later edit would wait behind it.
export const patience = 8000;

export const isConflict = ({ code }: Pick<ApiError, 'code'>): boolean => code === 'decision-changed';

async function save(userId: number, { companyId, roundId, values, seen }: Edits): Promise<void> {
  const session = sessionOf(userId);
  // These edits wait for their author to sign in again.
  if (!session) throw new ApiError('signed-out');
  const { user: by, token } = session;
  const sheet = { companyId, roundId, parentName: 'all', timeout: patience };
  const before = cachedWorkspace(companyId);
  const body = { values: values as Record<string, number | null>, seen };
  const quick = isStaff(by.role.name) ? undefined : await saveOnSocket({ token, roundId, companyId, body });
  const { ready } = quick ?? (await apiOf(userId)(saveRoute, { ...sheet, body }));
  const now = cachedWorkspace(companyId);
  applySaved({ ...sheet, values, ready, by });
  // A teammate's push crossed this answer, and only the server knows which came last.
  const crossed = editedFields(values).some((id) => ![values[id], before?.values[id]].includes(now?.values[id]));
  if (crossed || (now?.ready && !before?.ready)) refetchWorkspace(companyId);
}

/** Rejects with a conflict only once the screen has the value that was missed, so that both can be shown. */
export async function sendEdits(userId: number, edits: Edits): Promise<void> {
  try {
    await save(userId, edits);
  } catch (error) {
    if (!(error instanceof ApiError) || !isConflict(error)) throw error;
    const field = error.details.field as SheetKey;
    const latest = await apiOf(userId)(workspaceRoute, { companyId: edits.companyId, timeout: patience });
    if (sessions.get().activeId === userId) cacheWorkspace(latest);
    const found = typedWith(latest, {})[field] ?? null;
    // An earlier value from this device arrived, and only its answer was lost.
    const isOwn = (latest.authors[field]?.id ?? userId) === userId && edits.superseded?.[field]?.includes(found);
    if (!isOwn || found === edits.seen?.[field]) throw error;
    await sendEdits(userId, { ...edits, seen: { ...edits.seen, [field]: found } });
  }
}
