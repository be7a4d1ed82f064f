import type { UseQueryResult } from '@tanstack/react-query';
import type { GameSummary } from '@shared/api/schemas/game';
import { useApi } from '@shared/ui/data/use-api';
import { useUser } from '@shared/ui/session/sessions';

export const roomPath = (gameId: number): string => `/app/admin/games/${gameId}`;

export function useOwnGames(): UseQueryResult<GameSummary[]> {
  return useApi('GET /v1/gamesadmin/:adminId', { adminId: useUser().id }, { refreshOn: ['games', 'game', 'results'] });
}
