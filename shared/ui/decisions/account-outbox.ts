import { ApiError } from '@shared/api/errors';
import { api } from '../data/api';
import { activeSession, useUser } from '../session/sessions';
import type { State } from '../state/state';
import { createStoredState } from '../state/stored-state';
import { createOutbox, type Edits, keepFields, type Outbox, type Refusal } from './outbox';
import { applySaved, cachedWorkspace, refetchWorkspace } from './workspace-cache';

const sheetPath = '/v1/decisions/game/:roundId/criteria/:parentName/company/:companyId';

// On bad Wi-Fi a request can hang for minutes, and every later edit would wait behind it.
export const patience = 8000;

async function send(userId: number, { companyId, roundId, values }: Edits): Promise<void> {
  const by = activeSession()?.user;
  // The phone has changed hands: these edits wait for their author.
  if (by?.id !== userId) throw new ApiError('signed-out');
  const sheet = { companyId, roundId, parentName: 'all', timeout: patience };
  const before = cachedWorkspace(companyId);
  try {
    const { ready } = await api(`PUT ${sheetPath}`, { ...sheet, body: { values } });
    const now = cachedWorkspace(companyId);
    applySaved({ ...sheet, values, ready, by });
    // A teammate's push crossed this answer, and only the server knows which came last.
    const crossed = keepFields(values, (id, sent) => ![sent, before?.values[id]].includes(now?.values[id]));
    if (Object.keys(crossed).length > 0 || (now?.ready && !before?.ready)) refetchWorkspace(companyId);
  } catch (error) {
    if (!(error instanceof ApiError) || !['quarter-closed', 'game-finished'].includes(error.code)) throw error;
    // An earlier attempt may have arrived in time and lost only its answer.
    const played = await api(`GET ${sheetPath}`, sheet);
    if (Object.entries(values).some(([id, value]) => value !== null && played.values[id] !== value))
      throw new ApiError('quarter-closed');
  }
}

export interface AccountOutbox extends Outbox {
  /** Shown until the person has read them. */
  refusals: State<Refusal[]>;
}

const outboxes = new Map<number, AccountOutbox>();

function openOutbox(userId: number): AccountOutbox {
  const refusals = createStoredState<Refusal[]>(`refusedDecisions:${userId}`, []);
  const outbox = createOutbox({
    unsent: createStoredState<Edits[]>(`unsentDecisions:${userId}`, []),
    send: (edits) => send(userId, edits),
    onRefusal(refusal) {
      refusals.set([...refusals.get(), refusal]);
      refetchWorkspace(refusal.companyId);
    },
  });
  return { ...outbox, refusals };
}

/** The signed-in account's outbox. It outlives the page that filled it. */
export function useOutbox(): AccountOutbox {
  const { id } = useUser();
  const outbox = outboxes.get(id) ?? openOutbox(id);
  outboxes.set(id, outbox);
  return outbox;
}
