import type { UseQueryResult } from '@tanstack/react-query';
import type { MarketView } from '@shared/api/schemas/market-view';
import type { Output } from '@shared/api/table';
import type { Metrics } from '@shared/domain/metrics';
import { companyColour } from '@shared/ui/charts/company-colour';
import type { ChartItem } from '@shared/ui/charts/single-out';
import { useApi } from '@shared/ui/data/use-api';

const route = 'GET /v1/companies/:companyId/market';

/** A company of the market, the reader's own included. Only the figures of the view's `columns` are there. */
export type Rival = ChartItem & Omit<MarketView['companies'][number], 'figures'> & Metrics;

export function useMarket(companyId: number, quarter?: number): UseQueryResult<Output<typeof route>> {
  return useApi(route, { companyId, query: { quarter } }, { refreshOn: ['results'], keepPrevious: true });
}

export const rivalsOf = ({ columns, companies }: MarketView, ownId: number): Rival[] =>
  companies.map(({ figures, ...company }) => ({
    ...(Object.fromEntries(columns.map((id, index) => [id, figures[index]])) as Metrics),
    ...company,
    label: company.name,
    colour: companyColour(company.number),
    highlight: company.id === ownId,
  }));
