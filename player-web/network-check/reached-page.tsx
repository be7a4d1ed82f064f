import { TickCircleIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PublicFrame } from '@shared/ui/auth/public-frame';
import { EmptyState } from '@shared/ui/kit/empty-state';

/** Loading at all is the test: the host has seen this phone by the time it shows. */
export function ReachedPage(): ReactElement {
  const { t } = useTranslation('network');
  return (
    <PublicFrame title={t('title')}>
      <EmptyState icon={<TickCircleIcon />} title={t('phoneReached')} />
    </PublicFrame>
  );
}
