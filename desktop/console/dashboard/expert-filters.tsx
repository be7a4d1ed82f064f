import { Button, HTMLSelect, Switch } from '@blueprintjs/core';
import { SortAscIcon, SortDescIcon } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ExpertColumnId } from '@shared/api/schemas/dashboard';
import { isMetricId, metrics, type MetricId } from '@shared/domain/metrics';
import { SearchInput } from '@shared/ui/kit/search-input';
import { NumberField } from '@shared/ui/numbers/number-field';
import type { ExpertColumn } from './use-expert-columns';

export interface ExpertView {
  allQuarters: boolean;
  search: string;
  metric?: MetricId;
  min?: number;
  max?: number;
  sort: ExpertColumnId;
  order: 'asc' | 'desc';
}

interface ExpertFiltersProps {
  columns: ExpertColumn[];
  view: ExpertView;
  onChange: (changes: Partial<ExpertView>) => void;
}

const anyFigure = { min: -1e10, max: 1e10, decimals: 3 };

export function ExpertFilters({ columns, view, onChange }: ExpertFiltersProps): ReactElement {
  const { t, i18n } = useTranslation('dashboard');
  const { metric, order } = view;
  const options = columns
    .map(({ id, header }) => ({ value: id, label: header }))
    .sort((a, b) => a.label.localeCompare(b.label, i18n.language));
  return (
    <div className="stack tight no-print">
      <div className="row expert-filters">
        <SearchInput label={t('expert.search')} value={view.search} onChange={(search) => onChange({ search })} />
        <HTMLSelect
          aria-label={t('expert.filter')}
          iconName="caret-down"
          options={[{ value: '', label: t('expert.filter') }, ...options.filter(({ value }) => isMetricId(value))]}
          value={metric ?? ''}
          onChange={({ target: { value } }) =>
            onChange({ metric: isMetricId(value) ? value : undefined, min: undefined, max: undefined })
          }
        />
        <label className="row tight nowrap">
          {t('expert.sortBy')}
          <HTMLSelect
            iconName="caret-down"
            options={options}
            value={view.sort}
            onChange={(event) => onChange({ sort: event.target.value as ExpertColumnId })}
          />
        </label>
        <Button
          icon={order === 'asc' ? <SortAscIcon /> : <SortDescIcon />}
          text={t(`expert.${order}`)}
          onClick={() => onChange({ order: order === 'asc' ? 'desc' : 'asc' })}
        />
        <Switch
          label={t('expert.allQuarters')}
          checked={view.allQuarters}
          onChange={(event) => onChange({ allQuarters: event.target.checked })}
        />
      </div>
      {metric && (
        <div key={metric} className="expert-bounds">
          {(['min', 'max'] as const).map((end) => (
            <NumberField
              key={end}
              label={t(`expert.${end}`)}
              limits={anyFigure}
              unit={metrics[metric].unit}
              optional
              value={view[end] ?? null}
              onChange={(value) => onChange({ [end]: value ?? undefined })}
            />
          ))}
        </div>
      )}
    </div>
  );
}
