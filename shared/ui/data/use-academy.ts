import type { UseQueryResult } from '@tanstack/react-query';
import type { Output } from '@shared/api/table';
import { useApi } from './use-api';

export const useAcademy = (): UseQueryResult<Output<'GET /v1/academy'>> =>
  useApi('GET /v1/academy', {}, { staleTime: 60_000 });
