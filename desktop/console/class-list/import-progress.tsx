import { ProgressBar } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Modal } from '@shared/ui/kit/modal';
import { usePush } from '@shared/ui/live/pushes';

export function ImportProgress({ total }: { total: number }): ReactElement {
  const { t } = useTranslation('class-lists');
  const [done, setDone] = useState(0);
  usePush('import-progress', (push) => setDone(push.done));
  return (
    <Modal title={t('importing')}>
      <ProgressBar intent="primary" stripes={false} value={done / total} aria-label={t('importing')} />
      <p className="muted">{t('progress', { done, total })}</p>
    </Modal>
  );
}
