import { Button } from '@blueprintjs/core';
import { CrossIcon, ErrorIcon, NotificationsIcon, TickCircleIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useValue } from '../state/state';
import { ErrorText } from './error-text';
import { dismissToast, toasts } from './toasts';

const icons = {
  good: <TickCircleIcon size={20} />,
  accent: <NotificationsIcon size={20} />,
  bad: <ErrorIcon size={20} />,
};

export function ToastList(): ReactElement {
  const { t } = useTranslation('common');
  return (
    <div className="toasts no-print" aria-live="polite">
      {useValue(toasts).map((toast) => (
        <div key={toast.key} className="toast" data-tone={toast.tone} role={toast.tone === 'bad' ? 'alert' : 'status'}>
          {icons[toast.tone]}
          <p className="grow">{toast.tone === 'bad' ? <ErrorText error={toast.error} /> : toast.text}</p>
          {toast.tone === 'bad' && (
            <Button
              variant="minimal"
              icon={<CrossIcon />}
              aria-label={t('close')}
              onClick={() => dismissToast(toast.key)}
            />
          )}
        </div>
      ))}
    </div>
  );
}
