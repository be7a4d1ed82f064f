import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '@shared/ui/kit/card';
import { Member, useTeam } from '../join/team';

export function TeamCard({ companyId }: { companyId: number }): ReactElement {
  const { t } = useTranslation('home');
  return (
    <Card title={t('team')}>
      <ul className="plain-list grid fill">
        {useTeam(companyId)?.members.map((member) => (
          <li key={member.id}>
            <Member person={member} presence={member.presence} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
