import { useEffect, useEffectEvent } from 'react';
import { newRepeatKey } from '@shared/api/client';
import type { ImportOutcome } from '@shared/api/schemas/class-list';
import type { Input } from '@shared/api/table';
import { isUnreachable } from '@shared/ui/data/query-client';
import { useAction } from '@shared/ui/data/use-action';
import { useUser } from '@shared/ui/session/sessions';
import { createStoredState } from '@shared/ui/state/stored-state';

const route = 'POST /v1/class_lists';
type Call = Input<typeof route>;

export interface ListImport {
  start: (body: Call['body']) => void;
  /** How many people are on their way in. */
  underWay: number | undefined;
}

const unanswered = createStoredState<{ coachId: number; call: Call } | null>(
  'unansweredImport',
  null,
  'sessionStorage',
);

/** Only the answer holds the passwords. After a reload the call goes again under its key, and gets that same answer. */
export function useImport(onImported: (outcome: ImportOutcome) => void): ListImport {
  const coachId = useUser().id;
  const { run, pending, error } = useAction(route, {
    onSuccess(outcome) {
      onImported(outcome);
      unanswered.set(null);
    },
  });
  const ownCall = (): Call | undefined => (unanswered.get()?.coachId === coachId ? unanswered.get()?.call : undefined);

  const resume = useEffectEvent(() => {
    const call = ownCall();
    if (call) void run(call);
  });
  useEffect(() => resume(), []);
  useEffect(() => {
    if (error && !isUnreachable(error)) unanswered.set(null);
  }, [error]);

  function start(body: Call['body']): void {
    const last = ownCall();
    const call =
      last && JSON.stringify(last.body) === JSON.stringify(body) ? last : { body, repeatKey: newRepeatKey() };
    unanswered.set({ coachId, call });
    void run(call);
  }

  return { start, underWay: pending ? ownCall()?.body.people.length : undefined };
}
