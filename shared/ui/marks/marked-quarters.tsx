import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MarkBreakdown, MarkedQuarter } from '@shared/api/schemas/marks';
import { averagedParts, ruleFigures } from '@shared/domain/marks';
import { useFormat } from '../numbers/use-format';
import { useMarkText } from './mark-text';
import './marks.css';

interface MarkedQuartersProps {
  breakdown: MarkBreakdown;
  /** The coach's control, in place of the word. */
  attendanceCell?: (quarter: MarkedQuarter) => ReactNode;
}

export function MarkedQuarters({ breakdown: { quarters, scheme }, attendanceCell }: MarkedQuartersProps): ReactNode {
  const { t } = useTranslation('marks');
  const format = useFormat();
  const write = useMarkText();
  const headers = ['common:company', 'gain', ...[...averagedParts, 'attendance'].map((part) => `parts.${part}`)];
  const note = (key: string, values = {}): ReactElement => (
    <p className="muted small mark-note">{t(key, { ...ruleFigures, ...values })}</p>
  );
  const money = (amount: number): string => format.signed.money(Math.round(amount));
  const row = (counted: MarkedQuarter): ReactElement => (
    <tr key={counted.quarter}>
      <th scope="row">{counted.quarter}</th>
      <td className="mark-company">
        <bdi>{counted.companyName}</bdi>
        {counted.adjustment !== 0 &&
          note(`adjustment.${scheme.countsGrants ? 'counted' : 'leftOut'}`, {
            amount: format.signed.money(counted.adjustment),
          })}
      </td>
      <td>
        {money(counted.gain)}
        {counted.untouched && note('untouchedGain', { amount: money(counted.untouched.gain) })}
      </td>
      {averagedParts.map((part) => (
        <td key={part}>
          {write(counted.figures[part])}
          {part === 'forecastAccuracy' && counted.untouched?.forecast && note('notTyped')}
        </td>
      ))}
      <td>
        {attendanceCell?.(counted) ?? t(`attendance.${counted.attendance}`)}
        {counted.attendance === 'present' && counted.untouched?.plan && note('nothingChanged')}
      </td>
    </tr>
  );
  return (
    quarters.length > 0 && (
      <div className="scroll-x" tabIndex={0}>
        <table className="table mark-table" aria-label={t('countedQuarters')}>
          <thead>
            <tr>
              <th scope="col">{t('common:quarter')}</th>
              {headers.map((key, index) => (
                <th key={key} scope="col" className={index === 0 ? 'mark-company' : undefined}>
                  {t(key)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{quarters.map(row)}</tbody>
        </table>
      </div>
    )
  );
}
