import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Room } from '@shared/api/schemas/room';
import { api } from '@shared/ui/data/api';
import { Loaded } from '@shared/ui/kit/loaded';
import { DecisionSheet } from './decision-sheet';
import { InRoom, Printout } from './printout';
import { useCompanyPapers } from './use-company-papers';

export const DecisionSheetsPage = (): ReactElement => <InRoom page={DecisionSheets} />;

function DecisionSheets(room: Room): ReactElement {
  const { t } = useTranslation(['exports', 'setup']);
  const { choice, papers } = useCompanyPapers(room, 'sheets', ['deviceless', 'teams'], (companyId) =>
    api('GET /v1/companies/:companyId/workspace', { companyId }),
  );
  return (
    <Printout game={room.game} name={t('printouts.sheets.name')} ready={papers.isSuccess} choice={choice}>
      <Loaded query={papers}>
        {(workspaces) => workspaces.map((workspace) => <DecisionSheet key={workspace.company.id} {...workspace} />)}
      </Loaded>
    </Printout>
  );
}
