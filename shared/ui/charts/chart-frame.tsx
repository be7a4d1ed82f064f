import { type ReactElement, type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ChartLegend, type LegendEntry } from './chart-legend';
import { ChartTable, type TableData } from './chart-table';
import './charts.css';

interface ChartFrameProps {
  title: string;
  legend?: LegendEntry[];
  /** Called only when the reader asks for the table. */
  table: () => TableData;
  empty: boolean;
  children: ReactNode;
}

/** What every chart has: a title, a legend and the same figures as a table. */
export function ChartFrame({ title, legend = [], table, empty, children }: ChartFrameProps): ReactElement {
  const { t } = useTranslation('charts');
  const [asTable, setAsTable] = useState(false);
  const titleId = useId();

  return (
    <figure className="chart" aria-labelledby={titleId}>
      <figcaption className="chart-head">
        <span id={titleId}>{title}</span>
        {!empty && (
          <button type="button" className="chart-link" onClick={() => setAsTable(!asTable)}>
            {t(asTable ? 'showChart' : 'showTable')}
          </button>
        )}
      </figcaption>
      {empty && <p className="chart-empty">{t('empty')}</p>}
      {!empty && asTable && <ChartTable title={title} {...table()} />}
      {!empty && !asTable && (
        <div className="chart-body">
          {children}
          {legend.length > 0 && <ChartLegend entries={legend} />}
        </div>
      )}
    </figure>
  );
}
