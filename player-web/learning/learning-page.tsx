import { AnchorButton } from '@blueprintjs/core';
import { ChevronDownIcon, DocumentIcon, LearningIcon, ShareIcon } from '@blueprintjs/icons';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '@shared/api/schemas/learning';
import { useApi } from '@shared/ui/data/use-api';
import { Card } from '@shared/ui/kit/card';
import { EmptyState } from '@shared/ui/kit/empty-state';
import { Loaded } from '@shared/ui/kit/loaded';
import { matchesSearch } from '@shared/ui/kit/matches-search';
import { Page } from '@shared/ui/kit/page';
import { SearchInput } from '@shared/ui/kit/search-input';
import { useResourceText } from '@shared/ui/learning/resource-text';
import { Recording } from './recording';
import './learning.css';

const newTab = { role: 'link', target: '_blank', rel: 'noreferrer' };

function Lesson({ item }: { item: Item }): ReactElement {
  const { t } = useTranslation('learning');
  const { itemName, itemText } = useResourceText();
  return (
    <details
      className="lesson"
      // Folded, a recording would play on with its controls out of sight.
      onToggle={({ currentTarget: lesson }) =>
        lesson.open || lesson.querySelector<HTMLMediaElement>('.recording')?.pause()
      }
    >
      <summary>
        <span className="grow">
          <bdi>{itemName(item)}</bdi>
        </span>
        <ChevronDownIcon />
      </summary>
      <div className="stack tight">
        {item.image && <img src={item.image} alt="" loading="lazy" />}
        {itemText(item)
          .split(/\n+/)
          .map((paragraph, index) => (
            <p key={index} dir="auto">
              {paragraph}
            </p>
          ))}
        <Recording item={item} label={itemName(item)} />
        <div className="row">
          {item.file && <AnchorButton {...newTab} href={item.file} icon={<DocumentIcon />} text={t('openFile')} />}
          {item.url && <AnchorButton {...newTab} href={item.url} icon={<ShareIcon />} text={t('openLink')} />}
        </div>
      </div>
    </details>
  );
}

export function LearningPage(): ReactElement {
  const { t } = useTranslation(['learning', 'player-menu']);
  const { menuName, itemName, itemText } = useResourceText();
  const [search, setSearch] = useState('');

  function show(items: Item[]): ReactElement {
    if (items.length === 0) return <EmptyState title={t('none.title')} description={t('none.help')} />;
    const shown = items.filter((item) => matchesSearch(`${itemName(item)} ${itemText(item)}`, search));
    const menus = [...new Map(shown.map(({ menu }) => [menu.id, menu])).values()];
    return (
      <>
        <div className="row">
          <SearchInput value={search} onChange={setSearch} />
        </div>
        {menus.map((menu) => (
          <Card key={menu.id} title={<bdi>{menuName(menu)}</bdi>} icon={<LearningIcon />}>
            <div>
              {shown
                .filter((item) => item.menu.id === menu.id)
                .map((item) => (
                  <Lesson key={item.id} item={item} />
                ))}
            </div>
          </Card>
        ))}
        {shown.length === 0 && <p className="muted">{t('common:noResults')}</p>}
      </>
    );
  }

  return (
    <Page title={t('player-menu:learning')} subtitle={t('lessonsHelp')} narrow>
      <Loaded query={useApi('GET /v1/items')}>{show}</Loaded>
    </Page>
  );
}
