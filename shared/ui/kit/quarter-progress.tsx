import { ProgressBar } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface ProgressProps {
  current: number;
  total: number;
  /** `current` is the open quarter, rather than the number of closed ones. */
  countsOpen?: boolean;
}

export function QuarterProgress({ current, total, countsOpen }: ProgressProps): ReactElement {
  const { t } = useTranslation('common');
  const percent = total > 0 ? Math.trunc((100 * current) / total) : 0;
  const label = t(countsOpen ? 'progress' : 'quartersPlayed', { current, total });
  return (
    <div className="stack tight">
      <p className="row spread nowrap">
        <span>{label}</span>
        <strong className="numeric">{t('percent', { percent })}</strong>
      </p>
      <ProgressBar value={percent / 100} intent={percent === 100 ? 'success' : 'primary'} aria-label={label} />
    </div>
  );
}
