import { Button } from '@blueprintjs/core';
import { HandIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { JoinRequest } from '@shared/api/schemas/joining';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Avatar } from '@shared/ui/kit/avatar';
import { AdmitDialog } from './dialogs/seat-dialogs';
import { useDialog, useRoom } from './room-context';

export function WaitingList(): ReactElement | null {
  const { t } = useTranslation('room');
  const { game, companies } = useRoom();
  const gameId = game.id;
  const { open } = useDialog();
  const requests = useApi('GET /v1/games/:gameId/join_requests', { gameId }, { refreshOn: ['room'] }).data ?? [];
  const settle = useAction('PUT /v1/games/:gameId/join_requests/:userId');
  if (requests.length === 0) return null;

  const answer = ({ user }: JoinRequest, admit: boolean): Promise<unknown> =>
    settle.run({ gameId, userId: user.id, body: { admit } });

  return (
    <section className="card room-waiting">
      <div className="row spread">
        <h2>
          <HandIcon /> {t('waiting.title')} · {requests.length}
        </h2>
        {requests.length > 1 && (
          <Button
            variant="minimal"
            text={t('waiting.admitAll')}
            disabled={settle.pending}
            onClick={() => requests.forEach((request) => void answer(request, true))}
          />
        )}
      </div>
      <ul className="plain-list stack tight">
        {requests.map((request) => (
          <li key={request.user.id} className="row">
            <Avatar person={request.user} />
            <p className="grow">
              <b>
                <bdi>{request.user.displayName}</bdi>
              </b>{' '}
              <span className="muted">
                {t(request.companyId === null ? 'waiting.toFound' : 'waiting.toJoin', { company: request.companyName })}
              </span>
            </p>
            <Button variant="minimal" text={t('waiting.decline')} onClick={() => void answer(request, false)} />
            {companies.length > 0 && (
              <Button
                variant="minimal"
                text={t('waiting.elsewhere')}
                onClick={() => open(<AdmitDialog user={request.user} />)}
              />
            )}
            <Button intent="primary" text={t('waiting.admit')} onClick={() => void answer(request, true)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
