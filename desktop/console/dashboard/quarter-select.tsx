import { HTMLSelect } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

interface QuarterSelectProps {
  quarters: number[];
  value: number;
  onChange: (quarter: number) => void;
}

export function QuarterSelect({ quarters, value, onChange }: QuarterSelectProps): ReactElement {
  const { t } = useTranslation('common');
  return (
    <HTMLSelect
      aria-label={t('quarter')}
      iconName="caret-down"
      options={quarters.map((number) => ({ value: number, label: t('quarterNumber', { number }) }))}
      value={value}
      onChange={(event) => onChange(Number(event.target.value))}
    />
  );
}
