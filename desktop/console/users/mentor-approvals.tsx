import { Button } from '@blueprintjs/core';
import { TickIcon, TimeIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { User } from '@shared/api/schemas/user';
import { useAction } from '@shared/ui/data/use-action';
import { Card } from '@shared/ui/kit/card';
import { UserName } from './user-name';

export function MentorApprovals({ mentors }: { mentors: User[] }): ReactElement | null {
  const { t } = useTranslation('users');
  const approve = useAction('PUT /v1/users/:userId', { success: t('common:saved') });
  if (mentors.length === 0) return null;
  return (
    <Card title={t('awaiting')} tone="warn" icon={<TimeIcon />}>
      <ul className="stack tight plain-list">
        {mentors.map((mentor) => (
          <li key={mentor.id} className="row spread">
            <UserName user={mentor} />
            <bdi className="muted">{mentor.email}</bdi>
            <Button
              icon={<TickIcon />}
              text={t('approve')}
              onClick={() => void approve.run({ userId: mentor.id, body: { enabled: true } })}
            />
          </li>
        ))}
      </ul>
    </Card>
  );
}
