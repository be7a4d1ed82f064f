import { Button, Tag } from '@blueprintjs/core';
import { KeyIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '@shared/ui/data/use-action';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import { usePush } from '@shared/ui/live/pushes';
import { useCodeHandover } from '../users/use-code-handover';
import { UserName } from '../users/user-name';

const shownAtOnce = 3;

/** Above every page, since the player is waiting wherever the coach happens to be. */
export function ResetRequests(): ReactElement {
  const { t } = useTranslation('password-reset');
  const { data: requests = [], refetch } = useApi('GET /v1/reset_requests', {}, { quiet: true });
  usePush('reset-requests-changed', () => void refetch());
  const dismiss = useAction('DELETE /v1/reset_requests/:userId');
  const { handOver, dialog } = useCodeHandover((userId) => dismiss.run({ userId }));
  return (
    <>
      {requests.length > 0 && (
        <Card
          className="no-print users-banner"
          tone="warn"
          icon={<KeyIcon />}
          title={t('requests')}
          subtitle={t('requestsHelp')}
          action={
            requests.length > shownAtOnce && (
              <Tag minimal round>
                {t('waiting', { number: requests.length })}
              </Tag>
            )
          }
        >
          <ul className="stack tight plain-list">
            {requests.slice(0, shownAtOnce).map((user) => (
              <li key={user.id} className="row spread">
                <UserName user={user} />
                <div className="row tight">
                  <Button variant="minimal" text={t('dismiss')} onClick={() => void dismiss.run({ userId: user.id })} />
                  <Button text={t('giveCode')} onClick={() => void handOver(user.id, user.role)} />
                </div>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {dialog}
    </>
  );
}
