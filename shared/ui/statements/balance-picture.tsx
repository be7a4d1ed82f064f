import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Statements } from '@shared/domain/statements';
import { useFormat } from '../numbers/use-format';
import './balance-picture.css';

/** Negative equity changes sides, so that both bars keep the same total. */
function sidesOf(values: Statements): Record<'owned' | 'funded', Record<string, number>> {
  return {
    owned: {
      machines: values.nonCurrentAssets,
      stock: values.inventory,
      receivables: values.receivables,
      cash: values.cash,
      deficit: -values.totalEquity,
    },
    funded: {
      equity: values.totalEquity,
      loans: values.longTermLoans + values.shortTermLoans,
      overdraft: values.bankOverdraft,
    },
  };
}

/** The balance sheet as two bars of equal length, in everyday words. */
export function BalancePicture({ values }: { values: Statements }): ReactElement {
  const { t } = useTranslation('statements');
  const format = useFormat();
  return (
    <div className="grid balance-picture">
      {Object.entries(sidesOf(values)).map(([side, amounts]) => {
        const parts = Object.entries(amounts).filter(([, amount]) => Math.round(amount) > 0);
        return (
          <figure key={side} className="stack tight balance-side" aria-label={t(side)}>
            <figcaption>{t(side)}</figcaption>
            <div className="balance-bar" aria-hidden>
              {parts.map(([part, amount]) => (
                <span key={part} data-part={part} style={{ flexGrow: amount }} />
              ))}
            </div>
            <dl>
              {parts.map(([part, amount]) => (
                <div key={part} className="row nowrap spread">
                  <dt data-part={part}>{t(`parts.${part}`)}</dt>
                  <dd className="numeric">{format.money(Math.round(amount))}</dd>
                </div>
              ))}
            </dl>
          </figure>
        );
      })}
    </div>
  );
}
