import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { CallArguments } from '@shared/api/client';
import type { Topic } from '@shared/api/pushes';
import type { Input, Output, Route } from '@shared/api/table';
import { api } from './api';
import { isUnreachable } from './query-client';

const RETRY_AFTER_CUT_MS = 2000;

interface ReadOptions {
  /** The start of a game and the end of a quarter count as every topic. */
  refreshOn?: readonly Topic[];
  enabled?: boolean;
  /** The screen explains a failure in its own way, so no toast does. */
  quiet?: boolean;
  /** Keeps showing the last answer while the one for a new input is on its way. */
  keepPrevious?: boolean;
  staleTime?: number;
  gcTime?: number;
  refetchInterval?: number;
}

type ReadArguments<R extends Route> =
  Record<never, never> extends Input<R>
    ? [input?: Input<R>, options?: ReadOptions]
    : [input: Input<R>, options?: ReadOptions];

export const queryKeyOf = <R extends Route>(route: R, input?: Input<R>): unknown[] => [route, input ?? {}];

export function useApi<R extends Route>(route: R, ...[input, options]: ReadArguments<R>): UseQueryResult<Output<R>> {
  const { refreshOn, quiet, keepPrevious, refetchInterval, ...queryOptions } = options ?? {};
  return useQuery<Output<R>>({
    ...queryOptions,
    queryKey: queryKeyOf(route, input),
    queryFn: () => api(route, ...([input] as CallArguments<R>)),
    // The socket's return fetches everything again, but a short cut leaves it open and a visitor has none.
    refetchInterval: ({ state }) => (isUnreachable(state.error) ? RETRY_AFTER_CUT_MS : refetchInterval),
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    meta: { refreshOn, quiet, gameId: (input as { gameId?: number } | undefined)?.gameId },
  });
}
