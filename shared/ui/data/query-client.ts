import { QueryCache, QueryClient, type QueryFilters } from '@tanstack/react-query';
import { ApiError } from '@shared/api/errors';
import type { Topic } from '@shared/api/pushes';
import { showFailure } from '../kit/toasts';
import { sessions } from '../session/sessions';

export type QueryNotes = { refreshOn?: readonly Topic[]; gameId?: unknown; quiet?: boolean };

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: QueryNotes;
  }
}

/** Failures that a screen has put in the page itself. */
export const shownInPage = new WeakSet<object>();
const TIME_TO_SHOW_IN_PAGE_MS = 600;

export const isUnreachable = (error: unknown): boolean => error instanceof ApiError && error.code === 'unreachable';

export const queryClient = new QueryClient({
  defaultOptions: {
    // A classroom network has no internet, which some phones report as being offline.
    queries: {
      networkMode: 'always',
      retry: (failures, error) => isUnreachable(error) && failures < 2,
      retryDelay: 500,
    },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({
    onError(error, query) {
      // The connection banner already tells of a host that is out of reach.
      if (query.meta?.quiet || isUnreachable(error)) return;
      setTimeout(() => {
        if (query.isActive() && query.state.error === error && !shownInPage.has(error)) showFailure(error);
      }, TIME_TO_SHOW_IN_PAGE_MS);
    },
  }),
});

let cachedFor = sessions.get().activeId;
sessions.subscribe(() => {
  if (sessions.get().activeId === cachedFor) return;
  cachedFor = sessions.get().activeId;
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'GET /v1/academy' });
});

/** A first load already under way may hold what was true before the change, and the library would keep it. */
export function fetchAgain(filters?: QueryFilters): void {
  const underWay = queryClient.getQueryCache().findAll({ ...filters, fetchStatus: 'fetching' });
  const firstLoads = underWay.filter(({ state }) => state.data === undefined);
  void queryClient
    .invalidateQueries(filters)
    .then(() => queryClient.invalidateQueries({ predicate: (query) => firstLoads.includes(query) }));
}

/** Fetches again what is on screen and follows one of these topics, unless it is about another game. */
export function refreshTopics(topics: readonly Topic[], gameId: number): void {
  fetchAgain({
    predicate: ({ meta }) =>
      (meta?.gameId ?? gameId) === gameId && topics.some((topic) => meta?.refreshOn?.includes(topic)),
  });
}
