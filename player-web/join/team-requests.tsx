import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '@shared/ui/data/use-action';
import { Card } from '@shared/ui/kit/card';
import { Member, useTeam } from './team';

/** Nothing while nobody asks to join the company. */
export function TeamRequests({ gameId, companyId }: { gameId: number; companyId: number }): ReactElement | null {
  const { t } = useTranslation('joining');
  const requests = useTeam(companyId)?.requests ?? [];
  const settle = useAction('PUT /v1/games/:gameId/join_requests/:userId');
  const answer = (userId: number, admit: boolean): void => void settle.run({ gameId, userId, body: { admit } });
  if (requests.length === 0) return null;
  return (
    <Card title={t('requests')} className="join-requests">
      <ul className="plain-list stack" aria-live="polite">
        {requests.map(({ user }) => (
          <li key={user.id} className="row">
            <Member person={user} />
            <div className="row tight">
              <Button text={t('decline')} disabled={settle.pending} onClick={() => answer(user.id, false)} />
              <Button
                intent="primary"
                text={t('admit')}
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
