import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useApi } from '@shared/ui/data/use-api';
import { Loaded } from '@shared/ui/kit/loaded';
import { CompanyTags } from './company-tags';
import './quarters.css';

export function NotReadyList({ gameId }: { gameId: number }): ReactElement {
  const { t } = useTranslation('quarters');
  const notReady = useApi('GET /v1/rounds/not_ready/:gameId', { gameId }, { refreshOn: ['room'], staleTime: 0 });
  return (
    <Loaded query={notReady}>
      {(companies) => (
        <Callout icon={null} intent={companies.length > 0 ? 'warning' : 'success'}>
          {companies.length === 0 ? (
            t('everyoneReady')
          ) : (
            <div className="stack tight quarter-not-ready">
              <strong>{t('notReady', { number: companies.length })}</strong>
              <CompanyTags companies={companies} />
              {t('notReadyHelp')}
            </div>
          )}
        </Callout>
      )}
    </Loaded>
  );
}
