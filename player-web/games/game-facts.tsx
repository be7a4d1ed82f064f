import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameSummary } from '@shared/api/schemas/game';
import { useCatalogueText } from '@shared/ui/kit/catalogue-text';
import './games.css';

export function Facts({ facts }: { facts: [label: string, value: string | number | null][] }): ReactElement {
  return (
    <dl className="game-facts">
      {facts
        .filter(([, value]) => value !== null && value !== '')
        .map(([label, value]) => (
          <div key={label}>
            <dt className="muted small">{label}</dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </div>
        ))}
    </dl>
  );
}

export function GameFacts({ game }: { game: GameSummary }): ReactElement {
  const { t } = useTranslation('lobby');
  const { nameOf } = useCatalogueText();
  return (
    <Facts
      facts={[
        [t('companyCount'), game.companyCount],
        [t('common:product'), nameOf('products', game.product)],
        [t('quarters'), game.quarterCount],
        [t('level'), game.level],
        [t('common:roleNames.ROLE_ADMIN'), game.admin.map(({ displayName }) => displayName).join(' · ')],
      ]}
    />
  );
}
