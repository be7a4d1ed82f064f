import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Workspace } from '@shared/api/schemas/decision';
import { outlookFor } from '@engine/estimate';
import { useFormat } from '../numbers/use-format';
import { useRuledWorkspace } from './deciding';

/** For a team on paper, which has no live forecast. */
export function PlanEstimate({ workspace }: { workspace: Workspace }): ReactNode {
  const { t } = useTranslation('paper');
  const format = useFormat();
  const { estimate } = outlookFor(useRuledWorkspace(workspace), workspace.values, false);
  return (
    estimate && (
      <p>{t('sheet.estimate', { low: format.number(estimate.low), high: format.quantity(estimate.high, 'units') })}</p>
    )
  );
}
