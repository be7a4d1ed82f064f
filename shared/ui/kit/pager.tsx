import { Button, HTMLSelect } from '@blueprintjs/core';
import { ChevronLeftIcon, ChevronRightIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export interface Paging {
  page: number;
  size: number;
}

const pageSizes = [5, 10, 25];

export function Pager({
  page,
  size,
  total,
  onChange,
}: Paging & { total: number; onChange: (paging: Paging) => void }): ReactElement | null {
  const { t } = useTranslation('common');
  const sizes = [...new Set([...pageSizes, size])].sort((a, b) => a - b);
  const last = Math.min(total, (page + 1) * size);
  if (total <= Math.min(...sizes)) return null;
  return (
    <div className="row end small no-print">
      <label className="row tight muted">
        {t('table.rowsPerPage')}
        <HTMLSelect
          minimal
          iconName="caret-down"
          iconProps={{ title: false }}
          options={sizes}
          value={size}
          onChange={(event) => onChange({ page: 0, size: Number(event.target.value) })}
        />
      </label>
      <div className="row tight">
        <span aria-live="polite">{t('table.range', { first: page * size + 1, last, total })}</span>
        <Button
          variant="minimal"
          icon={<ChevronLeftIcon className="flip-rtl" />}
          aria-label={t('table.previousPage')}
          disabled={page === 0}
          onClick={() => onChange({ page: page - 1, size })}
        />
        <Button
          variant="minimal"
          icon={<ChevronRightIcon className="flip-rtl" />}
          aria-label={t('table.nextPage')}
          disabled={last === total}
          onClick={() => onChange({ page: page + 1, size })}
        />
      </div>
    </div>
  );
}
