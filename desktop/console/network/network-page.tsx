import { CellTowerIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '@shared/ui/kit/page';
import { NetworkCheck } from './network-check';

export function NetworkPage(): ReactElement {
  const { t } = useTranslation('network');
  return (
    <Page title={t('title')} subtitle={t('subtitle')} icon={<CellTowerIcon />}>
      <NetworkCheck />
    </Page>
  );
}
