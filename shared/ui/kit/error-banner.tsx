import { Button } from '@blueprintjs/core';
import { CrossIcon, ErrorIcon } from '@blueprintjs/icons';
import { useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { shownInPage } from '../data/query-client';
import { ErrorText } from './error-text';

interface ErrorBannerProps {
  error: unknown;
  onClose?: () => void;
  onRetry?: () => void;
}

export function ErrorBanner({ error, onClose, onRetry }: ErrorBannerProps): ReactElement | null {
  const { t } = useTranslation('common');
  useEffect(() => {
    if (error instanceof Error) shownInPage.add(error);
  }, [error]);
  if (!error) return null;
  return (
    <div className="error-banner" data-tone="bad" role="alert">
      <ErrorIcon size={20} />
      <p className="grow">
        <ErrorText error={error} />
      </p>
      {onRetry && <Button text={t('retry')} onClick={onRetry} />}
      {onClose && <Button variant="minimal" icon={<CrossIcon />} aria-label={t('close')} onClick={onClose} />}
    </div>
  );
}
