import { LightningIcon } from '@blueprintjs/icons';
import type { CSSProperties, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { NewsItem } from '@shared/api/schemas/projection';
import { useCatalogueText } from '@shared/ui/kit/catalogue-text';
import { useFormat } from '@shared/ui/numbers/use-format';
import { perSlide, type SceneProps } from './slides';
import './news-scene.css';

const goodWhenRising = ['demand', 'machineOutput'];

function Impact({ item: { target, impact } }: { item: NewsItem }): ReactElement {
  const { t } = useTranslation('catalogue');
  const format = useFormat();
  return (
    <p className="news-impact" data-tone={impact > 0 === goodWhenRising.includes(target) ? 'good' : 'bad'}>
      {t(`targets.${target}`)} <b>{format.signed.percent(impact, Number.isInteger(impact) ? 0 : 1)}</b>
    </p>
  );
}

export function NewsLine({ item }: { item: NewsItem }): ReactElement {
  const { nameOf } = useCatalogueText();
  return (
    <aside className="news-line">
      <LightningIcon />
      <b className="grow truncate">{nameOf('events', item)}</b>
      <Impact item={item} />
    </aside>
  );
}

export function NewsScene({ projection: { news, currentQuarter }, page }: SceneProps): ReactElement {
  const { t } = useTranslation('projector');
  const { nameOf, descriptionOf } = useCatalogueText();
  const timing = (quarter: number): string => ['past', 'now', 'coming'][Math.sign(quarter - currentQuarter) + 1] ?? '';
  return (
    <section className="news-scene">
      <h1>{t('scenes.news')}</h1>
      <ul className="plain-list">
        {news.slice(page * perSlide.news, (page + 1) * perSlide.news).map((item, index) => (
          <li key={`${item.id} ${item.quarter}`} className="pop" style={{ '--turn': index } as CSSProperties}>
            <div className="grow">
              <p className="news-when">{t(`when.${timing(item.quarter)}`, { number: item.quarter })}</p>
              <h2 className="truncate">{nameOf('events', item)}</h2>
              <p className="news-text">{descriptionOf('events', item)}</p>
            </div>
            <Impact item={item} />
          </li>
        ))}
      </ul>
    </section>
  );
}
