import { ProgressBar } from '@blueprintjs/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Room } from '@shared/api/schemas/room';
import { EmptyState } from '@shared/ui/kit/empty-state';
import { ErrorBanner } from '@shared/ui/kit/error-banner';
import { Printout } from './printout';
import { useCompanySelection, type CompanyGroup } from './use-company-selection';

// Few enough for the window to answer, and the class's saves to pass, between two steps.
const perStep = 10;

interface CompanyPapersProps<Data> {
  room: Room;
  kind: 'companies' | 'sheets';
  preferred: CompanyGroup[];
  read: (companyId: number) => Promise<Data>;
  /** Answers a memoised element with its key, or each step would draw all the earlier papers again. */
  children: (data: Data) => ReactElement;
}

/** One paper for each company that the coach picks. They appear as they are read, and print once all are there. */
export function CompanyPapers<Data>({ room, kind, preferred, read, children }: CompanyPapersProps<Data>): ReactElement {
  const { t } = useTranslation(['exports', 'room']);
  const { choice, label, ids = [] } = useCompanySelection(room.companies, preferred) ?? {};
  const { data, error, isSuccess, isFetching, hasNextPage, fetchNextPage, refetch } = useInfiniteQuery({
    queryKey: ['papers', kind, ids],
    queryFn: ({ pageParam: first }) => Promise.all(ids.slice(first, first + perStep).map(read)),
    initialPageParam: 0,
    getNextPageParam: (_last, _all, first) => (first + perStep < ids.length ? first + perStep : undefined),
    meta: { refreshOn: ['results'], gameId: room.game.id },
    // Paper must never be printed from an earlier visit's figures.
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  useEffect(() => {
    if (isSuccess && hasNextPage && !isFetching) void fetchNextPage();
  });
  const papers = data?.pages.flat() ?? [];
  const complete = isSuccess && !hasNextPage && !isFetching;

  return (
    <Printout
      game={room.game}
      name={[t(`printouts.${kind}.name`), label].join(' - ')}
      ready={complete && papers.length > 0}
      choice={choice}
    >
      {error && <ErrorBanner error={error} onRetry={() => void refetch()} />}
      {!complete && !error && (
        <ProgressBar
          className="loading printout-progress"
          value={papers.length / (ids.length || 1)}
          aria-label={t('common:loading')}
        />
      )}
      {!choice && <EmptyState title={t('room:errors.no-players')} />}
      {papers.map(children)}
    </Printout>
  );
}
