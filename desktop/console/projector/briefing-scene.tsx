import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { TownPicture } from '@shared/ui/art/town-picture';
import { useCatalogueText } from '@shared/ui/kit/catalogue-text';
import type { SceneProps } from './slides';

export function BriefingScene({ projection: { product } }: SceneProps): ReactElement {
  const { t } = useTranslation('projector');
  const { nameOf, descriptionOf } = useCatalogueText();
  return (
    <section className="briefing-scene">
      <h1>{t('scenes.briefing')}</h1>
      <h2>{nameOf('products', product)}</h2>
      <p>{descriptionOf('products', product)}</p>
      <TownPicture backdrop="var(--veil)" />
    </section>
  );
}
