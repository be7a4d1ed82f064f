import { memo, type ReactElement } from 'react';
import type { Room } from '@shared/api/schemas/room';
import { api } from '@shared/ui/data/api';
import { CompanyReport } from '@shared/ui/paper/company-report';
import { CompanyPapers } from './company-papers';
import { InRoom } from './printout';

const Report = memo(CompanyReport);

export const CompanyReportsPage = (): ReactElement => <InRoom page={CompanyReports} />;

function CompanyReports(room: Room): ReactElement {
  return (
    <CompanyPapers
      room={room}
      kind="companies"
      preferred={['teams']}
      read={(companyId) => api('GET /v1/exports/company/:companyId', { companyId })}
    >
      {(record) => <Report key={record.company.id} gameName={room.game.name} record={record} />}
    </CompanyPapers>
  );
}
