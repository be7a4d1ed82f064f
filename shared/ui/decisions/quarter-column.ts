import { useTranslation } from 'react-i18next';
import type { Workspace } from '@shared/api/schemas/decision';
import { lastClosedQuarter } from '@shared/domain/rounds';
import { useApi } from '../data/use-api';
import { useOpening } from '../rules/use-opening';
import type { StatementColumn } from '../statements/statement';
import { useOpenSheet } from './deciding';

/** A closed quarter's accounts as a column, or none while they load. Before its first quarter a company has its opening ones. */
export function useQuarterColumn(quarter: number): StatementColumn[] {
  const { t } = useTranslation('decisions');
  const { workspace } = useOpenSheet();
  const opening = useOpening();
  const played = quarter >= firstQuarterOf(workspace);
  const roundId = workspace.game.rounds.find((round) => round.quarter === quarter)?.id ?? 0;
  const { data } = useApi(
    'GET /v1/companies/:companyId/quarters/:roundId',
    { companyId: workspace.company.id, roundId },
    { enabled: played, refreshOn: ['results'] },
  );
  if (!played) return [{ label: t('accounts.opening'), values: opening.statements }];
  return data ? [{ label: t('accounts.quarter', { quarter }), values: data.report.statements }] : [];
}

/** Later than 1 for a company that arrived late or was reset. */
export const firstQuarterOf = (workspace: Workspace): number =>
  lastClosedQuarter(workspace.round) - workspace.state.quartersPlayed + 1;
