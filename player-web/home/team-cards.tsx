import { Button } from '@blueprintjs/core';
import { NewPersonIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Person } from '@shared/api/schemas/user';
import type { Presence } from '@shared/api/pushes';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Avatar } from '@shared/ui/kit/avatar';
import { Card } from '@shared/ui/kit/card';
import { useGameId } from '@shared/ui/session/current-game';

const useTeam = (companyId: number) =>
  useApi('GET /v1/companies/:companyId/team', { companyId }, { refreshOn: ['room'] }).data;

function Member({ person, presence }: { person: Person; presence?: Presence }): ReactElement {
  return (
    <div className="row nowrap grow home-member">
      <Avatar person={person} presence={presence} />
      <div className="grow">
        <p className="truncate">
          <bdi>{person.displayName}</bdi>
        </p>
        <p className="muted small truncate">
          <bdi>{person.username}</bdi>
        </p>
      </div>
    </div>
  );
}

export function TeamCard({ companyId }: { companyId: number }): ReactElement {
  const { t } = useTranslation('home');
  return (
    <Card title={t('team.title')}>
      <ul className="plain-list grid narrow fill">
        {useTeam(companyId)?.members.map((member) => (
          <li key={member.id}>
            <Member person={member} presence={member.presence} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** Nothing while nobody asks to join the company. */
export function TeamRequests({ companyId }: { companyId: number }): ReactElement | null {
  const { t } = useTranslation('home');
  const gameId = useGameId();
  const requests = useTeam(companyId)?.requests ?? [];
  const settle = useAction('PUT /v1/games/:gameId/join_requests/:userId');
  const answer = (userId: number, admit: boolean): void => void settle.run({ gameId, userId, body: { admit } });
  if (requests.length === 0) return null;
  return (
    <Card title={t('team.requests')} icon={<NewPersonIcon />} tone="warn" className="home-requests">
      <ul className="plain-list stack">
        {requests.map(({ user }) => (
          <li key={user.id} className="row">
            <Member person={user} />
            <div className="row tight">
              <Button text={t('team.decline')} disabled={settle.pending} onClick={() => answer(user.id, false)} />
              <Button
                intent="primary"
                text={t('team.admit')}
                disabled={settle.pending}
                onClick={() => answer(user.id, true)}
              />
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
