import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { newRepeatKey, type CallArguments } from '@shared/api/client';
import type { Input, Output, Route } from '@shared/api/table';
import { DOUBLE_CLICK_MS, noteAction } from '../kit/double-click';
import { dismissToast, showFailure, showSuccess } from '../kit/toasts';
import { api } from './api';
import { fetchAgain, isUnreachable } from './query-client';

interface ActionOptions<R extends Route> {
  /** A translated message. */
  success?: string | ((output: Output<R>) => string);
  onSuccess?: (output: Output<R>) => unknown;
  /** The screen shows `error` itself, so no toast does. */
  quiet?: boolean;
  /** False for a call that changes nothing on screen. */
  refresh?: boolean;
}

export interface Action<R extends Route> {
  /**
   * Never rejects: the answer is undefined when the call failed, and the failure has been shown.
   * Safe to repeat with the same input, during the call, just after its answer, or after its answer was lost.
   */
  run: (...input: CallArguments<R>) => Promise<Output<R> | undefined>;
  pending: boolean;
  error: Error | null;
  reset: () => void;
}

interface Run<Answer> {
  input: object;
  repeatKey: string;
  answer: Promise<Answer | undefined>;
  answeredAt?: number;
  failure?: unknown;
}

/** Of any action on the page. */
let latestRun: Run<unknown> | undefined;

const isSameInput = (one: { file?: Blob }, other: { file?: Blob }): boolean =>
  one.file === other.file && JSON.stringify(one) === JSON.stringify(other);

function isRepeatOf(run: Run<unknown>, route: Route, input: object): boolean {
  if (!isSameInput(run.input, input)) return false;
  if (run.answeredAt !== undefined) return run === latestRun && performance.now() - run.answeredAt < DOUBLE_CLICK_MS;
  if (run.failure && !isUnreachable(run.failure)) return false;
  // A later action may have undone a setting, which is then meant anew. A creation in doubt is never made twice.
  return run === latestRun || route.startsWith('POST');
}

export function useAction<R extends Route>(route: R, options: ActionOptions<R> = {}): Action<R> {
  const { success, onSuccess, quiet, refresh = true } = options;
  const { mutateAsync, isPending, error, reset } = useMutation<Output<R>, Error, Input<R>>({
    mutationFn: (input) => api(route, ...([input] as CallArguments<R>)),
    async onSuccess(output) {
      dismissToast(route);
      if (success) showSuccess(typeof success === 'string' ? success : success(output));
      await onSuccess?.(output);
      if (refresh) fetchAgain();
    },
    onError(failure) {
      if (!quiet) showFailure(failure, route);
    },
  });
  const ownRun = useRef<Run<Output<R>>>(undefined);

  function run(...[input = {} as Input<R>]: CallArguments<R>): Promise<Output<R> | undefined> {
    noteAction();
    const repeated = ownRun.current && isRepeatOf(ownRun.current, route, input) ? ownRun.current : undefined;
    if (repeated && !repeated.failure) return repeated.answer;
    const repeatKey = input.repeatKey ?? repeated?.repeatKey ?? newRepeatKey();
    const answer = mutateAsync({ ...input, repeatKey }).then(
      (output) => {
        begun.answeredAt = performance.now();
        return output;
      },
      (failure: unknown) => void (begun.failure = failure),
    );
    const begun: Run<Output<R>> = { input, repeatKey, answer };
    latestRun = ownRun.current = begun;
    return answer;
  }
  return { run, pending: isPending, error, reset };
}
