import { ShopIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Workspace } from '@shared/api/schemas/decision';
import { segments } from '@shared/domain/settings';
import { Card } from '../kit/card';
import { useFormat } from '../numbers/use-format';

/** What somebody who opens this business would have asked around for. It goes once the company has a quarter of its own. */
export function MarketNote({ workspace: { marketNote, context } }: { workspace: Workspace }): ReactNode {
  const { t } = useTranslation('market-note');
  const format = useFormat();
  if (!marketNote) return null;
  const { low, high } = marketNote.estimate;
  return (
    <Card title={t('title')} icon={<ShopIcon />} className="market-note">
      <p>
        <strong>{t('price', { price: format.quantity(marketNote.usualPrice, 'money') })}</strong>{' '}
        {t('demand', { low: format.number(low), high: format.quantity(high, 'units') })}
      </p>
      <ul className="small">
        {segments.map((segment) => (
          <li key={segment}>
            {t(`customers.${segment}`)} {context.product.typeOfMarket === segment && t('moreThanUsual')}
          </li>
        ))}
      </ul>
    </Card>
  );
}
