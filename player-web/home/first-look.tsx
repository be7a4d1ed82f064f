import type { ReactNode } from 'react';
import { useApi } from '@shared/ui/data/use-api';
import { MarketNote } from '@shared/ui/decisions/market-note';

/** The market note, from the workspace that the first decision will need anyway. */
export function FirstLook({ companyId }: { companyId: number }): ReactNode {
  const { data } = useApi('GET /v1/companies/:companyId/workspace', { companyId }, { refreshOn: ['game'] });
  return data && <MarketNote workspace={data} />;
}
