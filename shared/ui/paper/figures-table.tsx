import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { metrics, type MetricId } from '@shared/domain/metrics';
import { useFormat } from '../numbers/use-format';

interface FiguresTableProps<Id extends MetricId> {
  label: string;
  /** The header of the rows' names. */
  corner: string;
  ids: readonly Id[];
  rows: { name: string; figures: Record<Id, number> }[];
}

/** Metrics across, with the currency said once in the header so that many columns fit a page. */
export function FiguresTable<Id extends MetricId>({ label, corner, ids, rows }: FiguresTableProps<Id>): ReactElement {
  const { t } = useTranslation('metrics');
  const format = useFormat();
  const isMoney = (id: Id): boolean => metrics[id].unit === 'money';
  const write = (id: Id, value: number): string =>
    isMoney(id) || metrics[id].unit === 'units'
      ? format.amount(value, id === 'price' ? 3 : 0)
      : format.quantity(value, metrics[id].unit);
  return (
    <div className="scroll-x" tabIndex={0}>
      <table className="table" aria-label={label}>
        <thead>
          <tr>
            <th scope="col">{corner}</th>
            {ids.map((id) => (
              <th key={id} scope="col" className="numeric">
                {t(`${id}.label`) + (isMoney(id) ? ` (${format.currency})` : '')}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, figures }, index) => (
            <tr key={index}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {ids.map((id) => (
                <td key={id} className="numeric">
                  {write(id, figures[id])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
