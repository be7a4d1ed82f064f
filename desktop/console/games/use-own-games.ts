import type { UseQueryResult } from '@tanstack/react-query';
import type { GameSummary } from '@shared/api/schemas/game';
import { useApi } from '@shared/ui/data/use-api';
import { usePush } from '@shared/ui/live/pushes';
import { useUser } from '@shared/ui/session/sessions';

export const roomPath = (gameId: number): string => `/app/admin/games/${gameId}`;

export function useOwnGames(): UseQueryResult<GameSummary[]> {
  const games = useApi(
    'GET /v1/gamesadmin/:adminId',
    { adminId: useUser().id },
    { refreshOn: ['games', 'game', 'results'] },
  );
  // Whether a game can start depends on who has joined. The room of a game under way changes too often to follow.
  usePush('changed', ({ topic, gameId }) => {
    const waiting = games.data?.some(({ id, status }) => id === gameId && status === 'waiting');
    if (topic === 'room' && waiting) void games.refetch();
  });
  return games;
}
