import { Spinner } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function Loading(): ReactElement {
  const { t } = useTranslation('common', { useSuspense: false });
  return <Spinner className="loading" size={40} aria-label={t('loading')} />;
}
