import type { ReactElement } from 'react';
import type { Presence } from '@shared/api/pushes';
import type { Person } from '@shared/api/schemas/user';
import type { Output } from '@shared/api/table';
import { useApi } from '@shared/ui/data/use-api';
import { Avatar } from '@shared/ui/kit/avatar';
import './join.css';

const route = 'GET /v1/companies/:companyId/team';

export const useTeam = (companyId: number): Output<typeof route> | undefined =>
  useApi(route, { companyId }, { refreshOn: ['room'], quiet: true }).data;

export function Member({ person, presence }: { person: Person; presence?: Presence }): ReactElement {
  return (
    <div className="row nowrap grow join-member">
      <Avatar person={person} presence={presence} />
      <div className="grow">
        <p>
          <bdi>{person.displayName}</bdi>
        </p>
        {person.username !== person.displayName && (
          <p className="muted small">
            <bdi>{person.username}</bdi>
          </p>
        )}
      </div>
    </div>
  );
}
