import type { UseQueryResult } from '@tanstack/react-query';
import type { ListedGame } from '@shared/api/schemas/player-game';
import { useApi } from '@shared/ui/data/use-api';

export const useGames = (): UseQueryResult<ListedGame[]> =>
  useApi('GET /v1/player/games', {}, { refreshOn: ['games', 'game'] });
