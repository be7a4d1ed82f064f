import type { ReactElement } from 'react';
import type { Room } from '@shared/api/schemas/room';
import { api } from '@shared/ui/data/api';
import { Loaded } from '@shared/ui/kit/loaded';
import { CompanyReport } from '@shared/ui/paper/company-report';
import { InRoom, Printout } from './printout';
import { useCompanyPapers } from './use-company-papers';

export const CompanyReportsPage = (): ReactElement => <InRoom page={CompanyReports} />;

function CompanyReports(room: Room): ReactElement {
  const { choice, label, papers } = useCompanyPapers(room, 'reports', ['teams'], (companyId) =>
    api('GET /v1/exports/company/:companyId', { companyId }),
  );
  return (
    <Printout game={room.game} name={label} ready={papers.isSuccess} choice={choice}>
      <Loaded query={papers}>
        {(records) =>
          records.map((record) => <CompanyReport key={record.company.id} gameName={room.game.name} record={record} />)
        }
      </Loaded>
    </Printout>
  );
}
