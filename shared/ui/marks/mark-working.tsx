import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { MarkBreakdown } from '@shared/api/schemas/marks';
import { markParts, pointsAtStake } from '@shared/domain/marks';
import { useFormat } from '../numbers/use-format';
import { useMarkText } from './mark-text';
import './marks.css';

/** One player's mark and the sum behind it. */
export function MarkWorking({ breakdown }: { breakdown: MarkBreakdown }): ReactElement {
  const { t } = useTranslation('marks');
  const format = useFormat();
  const write = useMarkText();
  const { scheme, scores, computed, override, mark, quarters, earnedValue, bestValue } = breakdown;
  const points = pointsAtStake(scheme, scores);
  const money = (amount: number): string => format.money(Math.round(amount));
  return (
    <div className="stack tight">
      <div className="row">
        {mark !== null && (
          <output className="mark-badge figure" aria-label={t('mark')}>
            {write(mark, scheme.scale)}
          </output>
        )}
        {override && (
          <p className="grow mark-comment">
            <b>{t('overridden')}</b>
            <br />
            <bdi>{override.comment}</bdi>
          </p>
        )}
      </div>
      {quarters.length === 0 ? (
        <p className="muted">{t('unmarked')}</p>
      ) : (
        <>
          <table className="table mark-table" aria-label={t('formula')}>
            <thead>
              <tr>
                <th scope="col">{t('part')}</th>
                <th scope="col">{t('score')}</th>
                <th scope="col">{t('points')}</th>
              </tr>
            </thead>
            <tbody>
              {markParts
                .filter((part) => scheme.weights[part] > 0)
                .map((part) => (
                  <tr key={part}>
                    <th scope="row">{t(`parts.${part}`)}</th>
                    <td>{write(scores[part])}</td>
                    <td>{write(scores[part] && (scores[part] * points[part]) / 100, points[part])}</td>
                  </tr>
                ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row" colSpan={2}>
                  {t('computed')}
                </th>
                <td>{write(computed, scheme.scale)}</td>
              </tr>
            </tfoot>
          </table>
          <p className="muted small">{t('valueWorking', { earned: money(earnedValue), best: money(bestValue) })}</p>
        </>
      )}
    </div>
  );
}
