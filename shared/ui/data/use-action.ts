import { useMutation } from '@tanstack/react-query';
import type { CallArguments } from '@shared/api/client';
import type { Output, Route } from '@shared/api/table';
import { dismissToast, showFailure, showSuccess } from '../kit/toasts';
import { api } from './api';
import { fetchAgain } from './query-client';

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
  /** Never rejects: the answer is undefined when the call failed, and the failure has been shown. */
  run: (...input: CallArguments<R>) => Promise<Output<R> | undefined>;
  pending: boolean;
  error: Error | null;
  reset: () => void;
}

export function useAction<R extends Route>(route: R, options: ActionOptions<R> = {}): Action<R> {
  const { success, onSuccess, quiet, refresh = true } = options;
  const { mutateAsync, isPending, error, reset } = useMutation<Output<R>, Error, CallArguments<R>>({
    mutationFn: (input) => api(route, ...input),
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
  return { run: (...input) => mutateAsync(input).catch(() => undefined), pending: isPending, error, reset };
}
